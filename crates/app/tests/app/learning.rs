use baghchal::{Move, Side};
use baghchal_app::board::{Arrow, BoardView, Input, Refusal, Tone};
use baghchal_app::catalogue::{Catalogue, Puzzle};
use baghchal_app::route::{PuzzleChoice, Route};
use baghchal_app::screens::Screen;
use baghchal_app::screens::lesson::{self, EXERCISES, Lesson, Progress};
use baghchal_app::screens::puzzles::{self, Feedback, Puzzles};
use baghchal_app::{Effect, Message};

use crate::browser::{PUZZLES, Tab};

fn lesson_at(index: usize) -> Tab {
    let mut tab = Tab::new();
    tab.send(Message::Go(Route::Lesson(index)));
    tab
}

fn lesson(tab: &Tab) -> &Lesson {
    let Screen::Lesson(lesson) = &tab.screen else { panic!("the lesson is not open") };
    lesson
}

fn open_puzzles(choice: PuzzleChoice) -> Tab {
    let mut tab = Tab::new();
    tab.send(Message::Go(Route::Puzzles(choice)));
    tab.send(Message::PuzzlesFetched(Some(PUZZLES.into())));
    tab
}

fn puzzles(tab: &Tab) -> &Puzzles {
    let Screen::Puzzles(puzzles) = &tab.screen else { panic!("the puzzles are not open") };
    puzzles
}

/// Makes a move, and returns the moves that the board then shows by itself.
pub fn try_move(tab: &mut Tab, chosen: Move) -> Vec<Move> {
    tab.send(Message::Board(Input::Moved(chosen)));
    watch(tab)
}

pub fn watch(tab: &mut Tab) -> Vec<Move> {
    let mut shown = Vec::new();
    while !tab.waits.is_empty() {
        tab.wait();
        shown.extend(
            tab.board().last_move.filter(|_| tab.effects.iter().any(|effect| matches!(effect, Effect::Sound(_)))),
        );
    }
    shown
}

fn solve(tab: &mut Tab, puzzle: &Puzzle) {
    puzzle.line.iter().step_by(2).for_each(|&right| _ = try_move(tab, right));
}

#[test]
fn in_the_lesson_every_miss_is_taken_back_and_the_help_then_passes() {
    for index in 0..EXERCISES.len() {
        let start = lesson_at(index).board();
        let mut misses = 0;
        for &chosen in &start.moves {
            let mut tab = lesson_at(index);
            let shown = try_move(&mut tab, chosen);
            if lesson(&tab).progress == Progress::Missed {
                misses += 1;
                // The goats are told that a miss loses a goat, so it must.
                assert_eq!(shown.iter().any(|mv| mv.captured().is_some()), start.position.turn == Side::Goats);
                assert_eq!(tab.board().position, start.position);
                let help = lesson(&tab).help().unwrap();
                try_move(&mut tab, help);
            }
            assert_eq!((lesson(&tab).progress, tab.board().moves.len()), (Progress::Passed, 0));
        }
        assert!(misses > 0 && start.arrows.is_empty(), "step {index}");
    }
}

#[test]
fn every_double_threat_goes_on_to_win_a_goat() {
    let captured = |&chosen: &Move| {
        let mut tab = lesson_at(3);
        try_move(&mut tab, chosen);
        (lesson(&tab).progress == Progress::Passed).then(|| tab.board().position.captured)
    };
    assert_eq!(lesson_at(3).board().moves.iter().filter_map(captured).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn only_steps_that_were_passed_are_ticked_and_a_reload_stays_on_the_step() {
    let mut tab = lesson_at(0);
    tab.send(Message::Lesson(lesson::Message::Choose(4)));
    tab.reload();
    assert_eq!(tab.board().marks.highlighted, ["a1".parse().unwrap()]);
    tab.play("c3");
    let ticked = EXERCISES.each_ref().map(|exercise| tab.browser.saved().is_done(&exercise.token()));
    assert_eq!(ticked, [false, false, false, false, true]);
}

#[test]
fn a_refusal_in_the_lesson_goes_with_the_next_touch() {
    let mut tab = lesson_at(2);
    tab.send(Message::Board(Input::Refused(Refusal::Piece("b2".parse().unwrap()))));
    assert!(tab.screen.objection().is_some());
    tab.send(Message::Board(Input::Selected));
    assert_eq!((tab.screen.objection(), lesson(&tab).progress), (None, Progress::NotTried));
}

#[test]
fn in_every_puzzle_each_wrong_move_is_refuted_and_the_line_then_solves_it() {
    let mut tab = open_puzzles(PuzzleChoice::FirstUnsolved);
    let catalogue = tab.context.catalogue.clone();
    assert!(catalogue.puzzles().len() > 300);
    for puzzle in catalogue.puzzles() {
        for &right in puzzle.line.iter().step_by(2) {
            let before = tab.board();
            for &wrong in before.moves.iter().filter(|&&other| other != right) {
                let shown = try_move(&mut tab, wrong);
                let has_ended = before.position.position().unwrap().play(wrong).unwrap().outcome().is_some();
                assert!(has_ended || !shown.is_empty(), "{}: nothing refutes {wrong}", puzzle.fen);
                let marked = BoardView { arrows: vec![Arrow { of: wrong, tone: Tone::Bad }], ..before.clone() };
                assert_eq!((&puzzles(&tab).feedback, tab.board()), (&Feedback::Wrong(wrong, shown), marked));
            }
            try_move(&mut tab, right);
        }
        assert_eq!(
            (&puzzles(&tab).feedback, puzzles(&tab).playback.game.moves()),
            (&Feedback::Solved, &puzzle.line[..])
        );
        tab.send(Message::Puzzles(puzzles::Message::Next));
    }
}

#[test]
fn the_solution_can_be_shown_at_any_moment_and_is_not_a_solve() {
    let mut tab = open_puzzles(PuzzleChoice::FirstUnsolved);
    let catalogue = tab.context.catalogue.clone();
    let (index, puzzle) = catalogue.puzzles().iter().enumerate().find(|(_, puzzle)| puzzle.line.len() > 1).unwrap();
    for &first in puzzle.start.moves().iter() {
        tab.send(Message::Puzzles(puzzles::Message::Choose(index)));
        tab.send(Message::Board(Input::Moved(first)));
        tab.send(Message::Puzzles(puzzles::Message::ShowSolution));
        watch(&mut tab);
        assert_eq!(
            (&puzzles(&tab).feedback, puzzles(&tab).playback.game.moves()),
            (&Feedback::Revealed, &puzzle.line[..])
        );
    }
    assert!(!tab.saved().is_done(&puzzle.token()));
}

#[test]
fn progress_is_saved_and_a_reload_returns_to_the_open_puzzle() {
    let mut tab = open_puzzles(PuzzleChoice::FirstUnsolved);
    let catalogue = tab.context.catalogue.clone();
    solve(&mut tab, &catalogue.puzzles()[0]);
    tab.send(Message::Puzzles(puzzles::Message::Choose(200)));
    tab.reload();
    tab.reload();
    tab.send(Message::PuzzlesFetched(Some(PUZZLES.into())));
    assert_eq!(puzzles(&tab).current, Some(200));
    tab.send(Message::Go(Route::Puzzles(PuzzleChoice::FirstUnsolved)));
    assert_eq!(puzzles(&tab).current, Some(1));
}

#[test]
fn the_puzzle_of_the_day_changes_at_the_players_midnight() {
    let mut tab = open_puzzles(PuzzleChoice::OfTheDay);
    // The tab's clock is in Kathmandu, 345 minutes ahead of UTC.
    let midnight = (21_000 * 1440 - 345) * 60_000;
    let [eve, morning, night] = [midnight - 1000, midnight + 1000, midnight + 86_399_000].map(|time| {
        tab.browser.now.set(time);
        tab.send(Message::Go(Route::Puzzles(PuzzleChoice::OfTheDay)));
        puzzles(&tab).current.unwrap()
    });
    assert!(eve != morning && morning == night);
}

#[test]
fn a_missing_or_damaged_file_of_puzzles_can_be_fetched_again() {
    for file in [None, Some("<!doctype html>\n<title>Sign in</title>".into())] {
        let mut tab = Tab::new();
        tab.send(Message::Go(Route::Puzzles(PuzzleChoice::FirstUnsolved)));
        tab.send(Message::PuzzlesFetched(file));
        assert!(matches!(tab.context.catalogue, Catalogue::Failed) && tab.board().moves.is_empty());
        tab.send(Message::Puzzles(puzzles::Message::Reload));
        assert!(tab.effects.contains(&Effect::FetchPuzzles));
    }
}
