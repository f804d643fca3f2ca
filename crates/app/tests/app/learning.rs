use baghchal::Move;
use baghchal_app::board::{Input, Refusal};
use baghchal_app::navigation::Route;
use baghchal_app::screens::Screen;
use baghchal_app::screens::lesson::{self, EXERCISES, Lesson, Progress};
use baghchal_app::{Effect, Message};

use crate::browser::Tab;

fn lesson_at(index: usize) -> Tab {
    let mut tab = Tab::new();
    tab.send(Message::Go(Route::Lesson(index)));
    tab
}

fn lesson(tab: &Tab) -> &Lesson {
    let Screen::Lesson(lesson) = &tab.screen else { panic!("the lesson is not open") };
    lesson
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
            tab.board()
                .last_move
                .filter(|_| tab.effects.iter().any(|effect| matches!(effect, Effect::Sound(_)))),
        );
    }
    shown
}

#[test]
fn in_the_lesson_every_miss_is_taken_back_and_the_help_then_passes() {
    for index in 0..EXERCISES.len() {
        let start = lesson_at(index).board();
        let mut misses = 0;
        for &chosen in &start.moves {
            let mut tab = lesson_at(index);
            tab.send(Message::Board(Input::Moved(chosen)));
            let is_told_of_loss = lesson(&tab).has_lost_goat();
            let shown = watch(&mut tab);
            if lesson(&tab).progress == Progress::Missed {
                misses += 1;
                assert_eq!(shown.iter().any(|mv| mv.captured().is_some()), is_told_of_loss);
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
    tab.send(lesson::Message::Choose(4).into());
    tab.reload();
    assert_eq!(tab.board().marks.highlighted, ["a1".parse().unwrap()]);
    tab.play("c3");
    let ticked =
        EXERCISES.each_ref().map(|exercise| tab.browser.saved().is_done(&exercise.token()));
    assert_eq!(ticked, [false, false, false, false, true, false]);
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
fn the_lesson_ends_with_a_goat_that_steps_and_wins() {
    let mut tab = lesson_at(EXERCISES.len() - 1);
    tab.play("c2-c3");
    assert_eq!(
        (lesson(&tab).progress, tab.board().result.to_string()),
        (Progress::Passed, "1-0".into())
    );
}
