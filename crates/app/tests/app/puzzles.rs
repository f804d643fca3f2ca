use std::rc::Rc;

use baghchal::{Move, Position, Value};
use baghchal_app::board::{Arrow, BoardView, Input, Tone};
use baghchal_app::learning::{Download, Miss, Puzzle, PuzzleLink, Theme};
use baghchal_app::navigation::{PuzzleChoice, Route};
use baghchal_app::notice::Notice;
use baghchal_app::screens::Screen;
use baghchal_app::screens::puzzles::{self, Puzzles};
use baghchal_app::screens::solving::Feedback;
use baghchal_app::screens::solving::Message::{Hint, ShowSolution, StartOver};
use baghchal_app::storage::backup;
use baghchal_app::{Effect, Message};

use crate::browser::{DAY, PUZZLES, Tab, moves, written};
use crate::learning::{try_move, watch};
use crate::review::reviewed;

/// Some puzzles without their refutations, as the build makes them.
fn dailies() -> Option<String> {
    Some(
        PUZZLES
            .lines()
            .step_by(3)
            .map(|row| format!("{}\t\n", row.rsplit_once('\t').unwrap().0))
            .collect(),
    )
}

impl Tab {
    fn receive_puzzles(&mut self) {
        self.send(Message::Fetched(Download::Puzzles(Some(PUZZLES.into()))));
        self.send(Message::Fetched(Download::Dailies(dailies())));
    }

    fn with_puzzles() -> Self {
        let mut tab = Tab::new();
        tab.receive_puzzles();
        tab
    }

    fn open_puzzle(&mut self, choice: PuzzleChoice) -> Rc<Puzzle> {
        self.send(Message::Go(Route::Puzzles(choice, None)));
        self.puzzle()
    }

    fn puzzles(&self) -> &Puzzles {
        let Screen::Puzzles(puzzles) = &self.screen else { panic!("the puzzles are not open") };
        puzzles
    }

    fn puzzle(&self) -> Rc<Puzzle> {
        self.puzzles().solving.puzzle.clone().unwrap()
    }

    fn all_puzzles(&self) -> Vec<Rc<Puzzle>> {
        self.context.library.puzzles().get().unwrap().puzzles.clone()
    }

    fn solve(&mut self) {
        self.puzzle().line.iter().step_by(2).for_each(|&right| _ = try_move(self, right));
    }

    fn fail(&mut self) {
        let wrong =
            self.board().moves.into_iter().find(|&other| self.puzzle().miss(0, other).is_some());
        try_move(self, wrong.unwrap());
    }

    fn next(&mut self) {
        self.send(puzzles::Message::Next.into());
    }

    fn pass_days(&mut self, days: i64) {
        self.browser.now.set(self.browser.now.get().strict_add_signed(days * DAY as i64));
        self.send(Message::NewDay);
    }

    fn due(&self) -> usize {
        self.saved().due(self.context.now.day()).count()
    }

    fn streak(&self) -> usize {
        self.saved().streak(self.context.now.day())
    }
}

fn at(puzzle: &Puzzle) -> PuzzleChoice {
    PuzzleChoice::At(puzzle.fen.clone())
}

#[test]
fn in_every_puzzle_each_wrong_move_has_its_value_and_its_refutation() {
    let mut lost_outright = 0;
    for puzzle in Tab::with_puzzles().all_puzzles() {
        let mut position = puzzle.start;
        for (index, &right) in puzzle.line.iter().enumerate() {
            for &wrong in position.moves().iter().filter(|&&other| index % 2 == 0 && other != right)
            {
                let Miss { value, line, .. } = puzzle.miss(index, wrong).unwrap();
                let after = position.play(wrong).unwrap();
                assert!(value.is_some_and(|value| value != puzzle.goal), "{}: {wrong}", puzzle.fen);
                assert!(
                    after.outcome().is_some() || !line.is_empty(),
                    "{}: nothing refutes {wrong}",
                    puzzle.fen
                );
                line.iter().fold(after, |position, &reply| position.play(reply).unwrap());
                lost_outright +=
                    usize::from((puzzle.goal, value) == (Value::Win, Some(Value::Loss)));
            }
            position = position.play(right).unwrap();
        }
    }
    assert!(lost_outright > 100);
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_the_line_then_solves_the_puzzle() {
    let mut tab = Tab::with_puzzles();
    for puzzle in tab.all_puzzles().iter().step_by(10) {
        tab.open_puzzle(at(puzzle));
        for (index, &right) in puzzle.line.iter().enumerate().step_by(2) {
            let before = tab.board();
            for &wrong in before.moves.iter().filter(|&&other| other != right) {
                let miss = puzzle.miss(index, wrong).unwrap();
                assert_eq!(try_move(&mut tab, wrong), miss.line);
                let marked = BoardView {
                    arrows: vec![Arrow { of: wrong, tone: Tone::Bad }],
                    ..before.clone()
                };
                assert_eq!(
                    (&tab.puzzles().solving.feedback, tab.board()),
                    (&Feedback::Wrong(miss), marked)
                );
            }
            try_move(&mut tab, right);
        }
        assert_eq!(tab.puzzles().solving.feedback, Feedback::Solved);
        assert!(tab.browser.saved().is_done(&puzzle.token()));
    }
}

#[test]
fn the_solution_can_be_shown_at_any_moment_and_is_not_a_solve() {
    let mut tab = Tab::with_puzzles();
    let puzzle = tab.all_puzzles().into_iter().find(|puzzle| puzzle.line.len() > 1).unwrap();
    tab.open_puzzle(at(&puzzle));
    for &first in puzzle.start.moves().iter() {
        tab.send(StartOver.into());
        tab.send(Message::Board(Input::Moved(first)));
        tab.send(ShowSolution.into());
        watch(&mut tab);
        let solving = &tab.puzzles().solving;
        assert_eq!(
            (&solving.feedback, solving.playback.game.moves()),
            (&Feedback::Revealed, &puzzle.line[..])
        );
    }
    assert!(!tab.saved().is_done(&puzzle.token()));
}

#[test]
fn the_hint_shows_the_piece_or_the_row_and_then_the_move() {
    let mut tab = Tab::with_puzzles();
    for is_placement in [false, true] {
        let puzzles = tab.all_puzzles();
        let puzzle = puzzles
            .iter()
            .find(|puzzle| matches!(puzzle.line[0], Move::Place(_)) == is_placement)
            .unwrap();
        let right = tab.open_puzzle(at(puzzle)).line[0];
        tab.send(Hint.into());
        assert!(tab.board().marks.highlighted.contains(&right.origin().unwrap_or(right.target())));
        assert_eq!(tab.board().arrows, []);
        tab.send(Hint.into());
        assert_eq!(tab.board().arrows, [Arrow { of: right, tone: Tone::Good }]);
        tab.solve();
        assert!(
            tab.saved().is_done(&puzzle.token()) && tab.saved().ratings().puzzles.results() == 0
        );
    }
}

#[test]
fn only_the_first_try_is_rated_and_the_rating_picks_the_next_puzzle() {
    let mut tab = Tab::with_puzzles();
    let first = tab.open_puzzle(PuzzleChoice::Next);
    let start = tab.saved().ratings().puzzles.value();
    tab.fail();
    tab.solve();
    tab.open_puzzle(at(&first));
    tab.solve();
    assert!(
        tab.saved().ratings().puzzles.results() == 1
            && tab.saved().ratings().puzzles.value() < start
    );
    for _ in 0..12 {
        tab.next();
        let rating = tab.saved().ratings().puzzles.value();
        let puzzle = tab.puzzle();
        let unsolved =
            tab.all_puzzles().into_iter().filter(|other| !tab.saved().is_done(&other.token()));
        assert_eq!(
            unsolved.map(|other| other.rating.abs_diff(rating)).min(),
            Some(puzzle.rating.abs_diff(rating))
        );
        tab.solve();
    }
    assert!(tab.puzzle().rating > first.rating + 200);
    assert_eq!(tab.saved().ratings().games.results(), 0);
}

#[test]
fn a_chosen_theme_is_kept_to_through_a_reload_and_skipping_moves_on() {
    let mut tab = Tab::with_puzzles();
    tab.open_puzzle(PuzzleChoice::Next);
    for theme in Theme::all() {
        tab.send(puzzles::Message::Choose(Some(theme)).into());
        let first = tab.puzzle();
        tab.reload();
        tab.reload();
        tab.receive_puzzles();
        assert_eq!(tab.puzzle().fen, first.fen);
        tab.next();
        assert!(
            tab.puzzle().fen != first.fen && [first.theme, tab.puzzle().theme] == [Some(theme); 2]
        );
    }
}

#[test]
fn a_failed_puzzle_comes_back_after_a_day_and_then_at_growing_intervals() {
    let mut tab = Tab::with_puzzles();
    let failed = tab.open_puzzle(PuzzleChoice::Next);
    tab.fail();
    tab.solve();
    for (days, is_solved) in
        [(1, true), (3, false), (1, true), (3, true), (7, true), (16, true), (35, true)]
    {
        tab.pass_days(days - 1);
        assert_eq!(tab.due(), 0);
        tab.pass_days(1);
        assert_eq!(tab.open_puzzle(PuzzleChoice::Next).fen, failed.fen);
        if is_solved { tab.solve() } else { tab.fail() }
    }
    tab.pass_days(1000);
    assert_eq!((tab.due(), tab.saved().ratings().puzzles.results()), (0, 1));
}

#[test]
fn a_mistake_in_a_reviewed_game_comes_back_and_any_move_that_keeps_the_value_solves_it() {
    let mut tab = reviewed();
    tab.receive_puzzles();
    assert_eq!(tab.due(), 0);
    tab.pass_days(1);
    assert_eq!(tab.open_puzzle(PuzzleChoice::Next).fen, "T3T/5/2G2/1T3/4T g 19 0");
    let mistake = tab.puzzles().mistake.clone().unwrap();
    assert_eq!(mistake.played.to_string(), "d5");
    assert_eq!(tab.screen.puzzle_link().unwrap().answer.len(), mistake.keeping.len());
    tab.work_without_data();
    let why = tab.puzzles().solving.explanation.clone().unwrap();
    assert_eq!((written(&[why.played]), why.difference.is_some()), ("d5".into(), true));
    assert!(tab.board().arrows.iter().all(|arrow| arrow.tone != Tone::Good));
    tab.play("a1");
    assert_eq!((&tab.puzzles().solving.feedback, tab.due()), (&Feedback::Solved, 0));
    assert_eq!((tab.saved().puzzles_solved(), tab.saved().ratings().puzzles.results()), (0, 0));

    tab.send(StartOver.into());
    tab.play("d5");
    assert!(matches!(
        tab.puzzles().solving.feedback,
        Feedback::Wrong(Miss { value: Some(Value::Loss), .. })
    ));
}

#[test]
fn the_puzzle_of_the_day_changes_at_the_players_midnight() {
    let mut tab = Tab::with_puzzles();
    // The tab's clock is in Kathmandu, 345 minutes ahead of UTC.
    let midnight = (21_000 * 1440 - 345) * 60_000;
    let [eve, morning, night] =
        [midnight - 1000, midnight + 1000, midnight + 86_399_000].map(|time| {
            tab.browser.now.set(time);
            tab.open_puzzle(PuzzleChoice::OfTheDay)
        });
    let wrong = tab.board().moves.into_iter().find(|&other| other != night.line[0]).unwrap();
    assert!(
        eve.fen != morning.fen
            && morning.fen == night.fen
            && night.miss(0, wrong).unwrap().value.is_some()
    );
    assert_eq!(tab.context.now.ms_to_midnight(), 999);
}

#[test]
fn a_streak_counts_days_in_a_row_and_outlasts_a_clock_that_is_set_back() {
    let mut tab = Tab::with_puzzles();
    for day in 0..3 {
        tab.pass_days(1);
        assert_eq!(tab.streak(), day);
        for _ in 0..2 {
            tab.open_puzzle(PuzzleChoice::OfTheDay);
            tab.solve();
        }
    }
    for (days, streak) in [(0, 3), (-1, 3), (-400, 3), (402, 3), (1, 0)] {
        tab.pass_days(days);
        assert_eq!(tab.streak(), streak);
    }
}

#[test]
fn a_clock_that_is_set_back_neither_reorders_results_nor_strands_what_is_due() {
    let [steady, set_back] = [0, -400].map(|days| {
        let mut tab = Tab::with_puzzles();
        let puzzles = tab.all_puzzles();
        tab.open_puzzle(at(&puzzles[5]));
        tab.fail();
        tab.pass_days(days);
        tab.open_puzzle(at(&puzzles[600]));
        tab.solve();
        tab.pass_days(1);
        (tab.saved().ratings().puzzles.history.clone(), tab.due())
    });
    assert_eq!((steady.1, &steady), (1, &set_back));
}

#[test]
fn two_devices_backups_merge_to_the_same_progress_however_often() {
    let mut tabs = [Tab::with_puzzles(), Tab::with_puzzles()];
    for (index, tab) in tabs.iter_mut().enumerate() {
        tab.open_puzzle(PuzzleChoice::OfTheDay);
        tab.fail();
        tab.solve();
        tab.pass_days(index as i64);
        tab.open_puzzle(PuzzleChoice::Next);
        tab.solve();
    }
    let files = tabs.each_ref().map(|tab| backup::write(tab.saved()));
    for tab in &mut tabs {
        files.iter().chain(&files).for_each(|file| tab.paste(file));
    }
    let [one, other] = tabs.each_ref().map(|tab| tab.browser.saved());
    assert_eq!(backup::write(&one), backup::write(&other));
    let day = tabs[1].context.now.day();
    assert_eq!((one.ratings().puzzles.results(), one.streak(day), one.due(day).count()), (2, 1, 0));
}

#[test]
fn a_link_opens_the_same_puzzle_however_it_arrives() {
    let mut sender = Tab::with_puzzles();
    let puzzle = sender.open_puzzle(at(&sender.all_puzzles()[700]));
    let link = sender.screen.puzzle_link().unwrap().to_string();
    for link in [
        link.clone(),
        link.replace('/', "%2F"),
        format!("{link}&fbclid=x"),
        format!("{link}?utm_source=a"),
    ] {
        let mut tab = Tab::at(&link);
        tab.receive_puzzles();
        assert_eq!((&tab.puzzle().fen, tab.notice()), (&puzzle.fen, None), "{link}");
    }
    let mut tab = Tab::with_puzzles();
    tab.paste(&format!("Try this (https://example.org/{link})! 🙂"));
    assert_eq!(tab.puzzle().fen, puzzle.fen);
    tab.follow("#puzzle=T3T/5/5/5/T3T_g_20_0");
    tab.send(Message::Fetched(Download::Course(Some(crate::course::files()))));
    assert_eq!(tab.notice(), Some(Notice::UnknownPuzzle));
    tab.follow("#puzzle=T3T/5");
    assert!(matches!(tab.notice(), Some(Notice::BadLink(_))));
}

#[test]
fn an_exercise_and_a_position_with_an_answer_open_as_puzzles_that_are_not_rated() {
    let mut sender = Tab::new();
    sender.send(Message::Go(Route::Course("edges-1".into())));
    sender.send(Message::Fetched(Download::Course(Some(crate::course::files()))));
    let exercise = sender.screen.puzzle_link().unwrap();
    let own = PuzzleLink::with_answer(Position::START, &moves("c1 a3")).unwrap();
    assert_eq!(own.to_string(), "#puzzle=T3T/5/5/5/T3T_g_20_0&answer=102");

    for (link, wrong, right) in [(exercise, "a2", "e1"), (own, "c3", "c1")] {
        let mut tab = Tab::at(&link.to_string());
        tab.reload();
        tab.receive_puzzles();
        tab.send(Message::Fetched(Download::Course(Some(crate::course::files()))));
        assert_eq!((tab.screen.puzzle_link(), tab.notice()), (Some(link), None));
        try_move(&mut tab, wrong.parse().unwrap());
        assert!(matches!(tab.puzzles().solving.feedback, Feedback::Wrong(_)));
        watch(&mut tab);
        try_move(&mut tab, right.parse().unwrap());
        assert_eq!(tab.puzzles().solving.feedback, Feedback::Solved);
        assert_eq!(tab.browser.saved().keys(), []);
    }
}

#[test]
fn without_the_whole_file_the_puzzles_of_the_day_are_played_and_a_search_answers_wrong_moves() {
    let mut tab = Tab::new();
    assert!(
        tab.effects.contains(&Effect::FetchDailies) && !tab.effects.contains(&Effect::FetchPuzzles)
    );
    tab.send(Message::Fetched(Download::Dailies(dailies())));
    let absent = PUZZLES.lines().nth(1).unwrap().split('\t').next().unwrap();
    tab.send(Message::Go(Route::Puzzles(PuzzleChoice::At(absent.into()), None)));
    tab.send(Message::Fetched(Download::Puzzles(None)));
    assert!(tab.puzzles().has_failed(&tab.context), "no other puzzle takes the link's place");
    tab.next();
    tab.fail();
    tab.work_without_data();
    watch(&mut tab);
    assert!(tab.puzzles().solving.explanation.is_some());
    tab.solve();
    assert_eq!(tab.saved().puzzles_solved(), 1);
}

#[test]
fn files_that_are_missing_or_damaged_can_be_fetched_again() {
    for file in [None, Some("<!doctype html>\n<title>Sign in</title>".into())] {
        let mut tab = Tab::new();
        tab.send(Message::Go(Route::Puzzles(PuzzleChoice::Next, None)));
        tab.send(Message::Fetched(Download::Dailies(file.clone())));
        tab.send(Message::Fetched(Download::Puzzles(file)));
        assert!(tab.context.library.puzzles().has_failed() && tab.board().moves.is_empty());
        tab.send(puzzles::Message::Reload.into());
        assert_eq!(tab.effects, [Effect::FetchDailies, Effect::FetchPuzzles]);
    }
}

#[test]
fn a_visit_to_the_analysis_board_is_a_failed_try() {
    let mut tab = Tab::with_puzzles();
    tab.open_puzzle(PuzzleChoice::Next);
    tab.send(puzzles::Message::Analyse.into());
    tab.send(Message::Back);
    tab.solve();
    assert!(
        tab.saved().ratings().puzzles.results() == 1 && tab.saved().ratings().puzzles.change() < 0
    );
}

#[test]
fn analysing_a_solved_puzzle_is_no_failure_however_often_and_after_a_reload() {
    let mut tab = Tab::with_puzzles();
    let puzzle = tab.open_puzzle(PuzzleChoice::Next);
    tab.solve();
    let rating = tab.saved().ratings().puzzles.clone();
    for _ in 0..2 {
        tab.send(puzzles::Message::Analyse.into());
        tab.send(Message::Back);
        tab.reload();
        tab.receive_puzzles();
    }
    assert_eq!(
        (tab.saved().flashcard(&puzzle.fen), &tab.saved().ratings().puzzles),
        (None, &rating)
    );
}

#[test]
fn a_copied_solution_is_not_solved_and_earns_no_streak_until_another_day() {
    let ways_back: [fn(&mut Tab); 2] = [
        |tab| tab.send(StartOver.into()),
        |tab| {
            tab.reload();
            tab.receive_puzzles();
        },
    ];
    for start_again in ways_back {
        let mut tab = Tab::with_puzzles();
        let puzzle = tab.open_puzzle(PuzzleChoice::OfTheDay);
        tab.send(ShowSolution.into());
        start_again(&mut tab);
        tab.solve();
        assert_eq!(tab.puzzles().solving.feedback, Feedback::Copied);
        assert_eq!(
            (tab.saved().puzzles_solved(), tab.saved().streak(tab.context.now.day())),
            (0, 0)
        );
        tab.pass_days(1);
        tab.open_puzzle(PuzzleChoice::At(puzzle.fen.clone()));
        tab.solve();
        assert_eq!(tab.saved().puzzles_solved(), 1);
    }
}

#[test]
fn a_hint_leaves_a_try_unrated_and_the_puzzle_comes_back() {
    let mut tab = Tab::with_puzzles();
    tab.open_puzzle(PuzzleChoice::Next);
    for _ in 0..14 {
        tab.send(Hint.into());
        tab.solve();
        tab.next();
    }
    tab.pass_days(1);
    assert_eq!(
        (tab.saved().ratings().puzzles.results(), tab.saved().puzzles_solved(), tab.due()),
        (0, 14, 14)
    );
}

#[test]
fn a_rating_has_a_floor_and_grows_unsure_with_time_away() {
    let mut tab = Tab::with_puzzles();
    tab.open_puzzle(PuzzleChoice::Next);
    for _ in 0..20 {
        tab.fail();
        tab.next();
    }
    assert_eq!(tab.saved().ratings().puzzles.value(), 100);
    for turn in 0..60 {
        if turn % 3 == 0 {
            tab.fail()
        } else {
            tab.solve()
        }
        tab.next();
    }
    let is_provisional = |tab: &Tab| tab.saved().ratings().puzzles.is_provisional(tab.context.now);
    assert!(!is_provisional(&tab));
    tab.pass_days(365);
    assert!(is_provisional(&tab));
}

#[test]
fn a_puzzles_link_outlasts_a_failure_and_a_reload_and_opens_at_the_next_try() {
    let fen = PUZZLES.lines().nth(1).unwrap().split('\t').next().unwrap();
    let mut tab = Tab::at(&format!("#puzzle={}", fen.replace(' ', "_")));
    for _ in 0..2 {
        tab.reload();
        tab.send(Message::Fetched(Download::Dailies(dailies())));
        tab.send(Message::Fetched(Download::Puzzles(None)));
        assert!(tab.puzzles().has_failed(&tab.context));
    }
    tab.send(puzzles::Message::Reload.into());
    tab.receive_puzzles();
    assert_eq!(tab.puzzle().fen, fen);
}

#[test]
fn the_daily_puzzle_does_not_wait_for_the_whole_file_and_gains_its_refutations_later() {
    let mut tab = Tab::new();
    tab.send(Message::Go(Route::Puzzles(PuzzleChoice::OfTheDay, None)));
    tab.reload();
    tab.send(Message::Fetched(Download::Dailies(dailies())));
    let daily = tab.puzzle();
    assert_eq!(tab.puzzles().day, Some(tab.context.now.day()));
    tab.send(Message::Fetched(Download::Puzzles(Some(PUZZLES.into()))));
    let is_refuted = |puzzle: &Puzzle| {
        let mut misses = tab.board().moves.into_iter().filter_map(|other| puzzle.miss(0, other));
        misses.any(|miss| !miss.line.is_empty())
    };
    assert_eq!(
        (is_refuted(&daily), is_refuted(&tab.puzzle()), &tab.puzzle().fen),
        (false, true, &daily.fen)
    );
}

#[test]
fn a_win_in_one_is_shared_as_a_puzzle_without_any_values() {
    let tab = Tab::at("#fen=TG2T/5/2GG1/5/T3T_t_13_4&view=analysis");
    let answer = tab.screen.puzzle_link().unwrap().answer;
    assert_eq!(answer.iter().map(ToString::to_string).collect::<Vec<_>>(), ["a5xc5"]);
}
