//! Clocks, names, draw offers and the running score, on one device.

use baghchal::{Level, Side};
use baghchal_app::Message;
use baghchal_app::dialogs::new_game::Choice;
use baghchal_app::engines::{Role, Signal, Trouble};
use baghchal_app::games::{Ending, PRESETS, Seat, Seats};
use baghchal_app::navigation::{Dialog, Question, Route};
use baghchal_app::screens::play::Message::{Redo, Rematch, SetFriend, SetName, Undo};
use baghchal_app::storage::Disk;
use baghchal_app::storage::settings::Setting;

use crate::browser::{FEAST, Tab, against_easy};

/// Three minutes, and two seconds a move.
fn timed(seats: Seats) -> Tab {
    let mut tab = Tab::new();
    tab.send(Message::Set(Setting::Clock(PRESETS[1])));
    tab.send(Message::Start(seats));
    tab
}

impl Tab {
    fn think(&mut self, seconds: u64) {
        self.browser.now.set(self.browser.now.get() + seconds * 1000);
    }

    /// The goats' and the tigers' clocks as they are saved, to the nearest second.
    fn seconds(&self) -> [u32; 2] {
        [Side::Goats, Side::Tigers]
            .map(|side| (self.game().clocks.unwrap().remaining_ms(side) + 500) / 1000)
    }

    fn score(&self) -> Option<[u32; 2]> {
        self.game().series_so_far().map(|series| [series.goats, series.tigers])
    }
}

#[test]
fn the_clocks_start_after_each_sides_first_move_and_run_only_while_the_game_is_in_view() {
    let mut tab = timed(Seats::BOTH_HERE);
    for (seconds, played) in [(60, "c3"), (60, "a1-b2"), (10, "d4"), (30, "b2-b1")] {
        tab.think(seconds);
        tab.play(played);
    }
    assert_eq!(tab.seconds(), [172, 152]);
    tab.think(20);
    tab.send(Message::PageHidden);
    tab.think(1000);
    tab.wait();
    tab.send(Message::PageShown(tab.browser.contents()));
    tab.reload();
    let id = tab.game().id;
    tab.send(Message::Leave);
    tab.think(1000);
    tab.send(Message::Go(Route::Play(id)));
    assert_eq!((tab.seconds(), tab.game().ending()), ([152, 152], None));
    tab.press(SetFriend(Some(Side::Tigers)));
    assert_eq!(tab.game().clocks, None);
}

#[test]
fn a_flag_falls_when_its_timer_ends_or_a_move_comes_too_late_and_the_record_says_so() {
    for is_timer_late in [false, true] {
        let mut tab = timed(Seats::BOTH_HERE);
        tab.play("c3 a1-b2");
        tab.think(179);
        tab.wait();
        assert!(!tab.game().is_over());
        tab.think(1);
        if is_timer_late {
            tab.play("d4")
        } else {
            tab.wait()
        }
        assert_eq!(
            (tab.moves().as_str(), tab.game().ending()),
            ("c3 a1-b2", Some(Ending::OutOfTime(Side::Goats)))
        );

        let record = tab.game().written(None, tab.context.now);
        let mut other = Tab::new();
        assert!(
            record.starts_with("[TimeControl \"180+2\"]\n")
                && record.contains("[Termination \"time forfeit\"]")
        );
        assert_eq!(Tab::at(&tab.link()).game().ending(), tab.game().ending());
        other.paste(&record);
        assert_eq!(other.saved().archive()[0].ending(), tab.game().ending());
    }
}

#[test]
fn the_computers_clock_stands_while_it_is_in_trouble() {
    let mut tab = timed(against_easy());
    tab.play("c3 a1-b2 d4");
    tab.think(5);
    tab.send(Message::Worker(Role::Computer, Signal::Broken(Trouble::Failed)));
    tab.think(1000);
    tab.wait();
    assert_eq!((tab.seconds(), tab.game().ending()), ([182, 175], None));
}

#[test]
fn two_players_change_sides_in_a_rematch_and_keep_their_names_their_clock_and_their_score() {
    let mut tab = timed(Seats::BOTH_HERE);
    tab.press(SetName(Side::Goats, "Sita \"S\"".into()));
    tab.press(SetName(Side::Tigers, "राम".into()));
    tab.play(FEAST);
    tab.press(Rematch);
    tab.reload();
    assert_eq!(
        (tab.game().name(Side::Goats), tab.score(), tab.seconds()),
        (Some("राम"), Some([1, 0]), [180; 2])
    );
    tab.play("c3");
    tab.send(Message::Ask(Question::Draw));
    tab.send(Message::Confirm);
    assert_eq!((tab.game().ending(), tab.score()), (Some(Ending::Agreed), Some([1, 0])));

    let mut other = Tab::new();
    other.paste(&tab.game().written(None, tab.context.now));
    let game = &other.saved().archive()[0];
    assert_eq!(
        (game.name(Side::Tigers), game.ending()),
        (Some("Sita \"S\""), Some(Ending::Agreed))
    );
}

#[test]
fn against_the_computer_the_name_is_remembered_and_the_score_runs_until_the_opponent_changes() {
    let mut tab = Tab::against_easy();
    tab.press(SetName(Side::Goats, "Sita".into()));
    tab.play("c3");
    tab.send(Message::Ask(Question::Draw));
    assert_eq!(tab.question, None);
    tab.resign();
    tab.start_with(&[Choice::Side(Side::Tigers)]);
    assert_eq!((tab.game().name(Side::Tigers), tab.score()), (Some("Sita"), Some([1, 0])));
    tab.start_with(&[Choice::Level(Level::Rung3)]);
    assert_eq!((tab.game().name(Side::Tigers), tab.score()), (Some("Sita"), None));
    tab.reload();
    tab.send(Message::Start(against_easy()));
    assert_eq!(tab.game().name(Side::Goats), Some("Sita"));
}

#[test]
fn a_person_named_like_a_level_is_not_read_back_as_the_computer() {
    let mut tab = Tab::at("moves=c3");
    let mut other = Tab::new();
    tab.press(SetName(Side::Tigers, "Master".into()));
    other.paste(&tab.game().written(None, tab.context.now));
    assert_eq!(
        (other.game().seats, other.game().name(Side::Tigers)),
        (Seats::BOTH_HERE, Some("Master"))
    );
}

#[test]
fn a_record_names_the_computer_as_the_page_does_and_leaves_a_nameless_player_out() {
    let tab = Tab::at("moves=c3&tigers=rung1");
    let record = tab.game().written(Some("Nagarkot"), tab.context.now);
    let tags =
        "[Tigers \"Nagarkot\"]\n[Date \"2027.01.15\"]\n[TigersPlayer \"rung1\"]\n[Result \"*\"]";
    assert_eq!(record, format!("{tags}\n\n1. c3 *"));
    let mut other = Tab::new();
    other.paste(&record);
    assert_eq!((other.game().seats, other.game().name(Side::Tigers)), (tab.game().seats, None));
}

#[test]
fn undoing_a_move_takes_its_increment_back_and_redoing_gives_it_again() {
    let mut tab = timed(Seats::BOTH_HERE);
    tab.play("c3 a1-b2");
    for _ in 0..5 {
        tab.play("d4");
        tab.press(Undo);
    }
    assert_eq!(tab.seconds(), [180, 180]);
    tab.press(Redo);
    assert_eq!(tab.seconds(), [182, 180]);
}

#[test]
fn the_clock_stands_behind_a_dialog() {
    let mut tab = timed(against_easy());
    tab.play("c3 a1-b2");
    tab.think(10);
    tab.send(Message::Go(Route::Dialog(Dialog::Rules)));
    tab.think(1000);
    tab.wait();
    tab.send(Message::CloseDialog);
    tab.think(10);
    tab.play("d4");
    assert_eq!((tab.seconds(), tab.game().ending()), ([162, 180], None));
}

#[test]
fn a_question_goes_when_the_flag_falls_and_a_late_yes_changes_nothing() {
    for (question, is_timer_late) in
        [(Question::Draw, false), (Question::Resign, false), (Question::Draw, true)]
    {
        let mut tab = timed(Seats::BOTH_HERE);
        tab.play("c3 a1-b2");
        tab.send(Message::Ask(question));
        tab.think(181);
        if !is_timer_late {
            tab.wait();
            assert_eq!(tab.question, None);
        }
        tab.send(Message::Confirm);
        assert_eq!(tab.game().ending(), Some(Ending::OutOfTime(Side::Goats)));
    }
}

#[test]
fn restart_and_rematch_obey_the_side_the_level_and_the_clock_chosen_for_the_next_game() {
    for is_over in [false, true] {
        let mut tab = Tab::against_easy();
        tab.play("c3");
        if is_over {
            tab.resign();
        }
        tab.choose(&[
            Choice::Side(Side::Tigers),
            Choice::Level(Level::Hard),
            Choice::Clock(PRESETS[2]),
        ]);
        tab.send(Message::CloseDialog);
        tab.reload();
        tab.press(Rematch);
        assert_eq!(tab.game().seats, Seats::against(Side::Tigers, Seat::Computer(Level::Hard)));
        assert_eq!(tab.seconds(), [300, 300]);

        // Those choices are older than a game that a link brings.
        tab.follow("tigers=normal&moves=c3");
        tab.press(Rematch);
        assert_eq!(tab.game().seats, Seats::against(Side::Goats, Seat::Computer(Level::Normal)));
    }
}

#[test]
fn a_turned_board_stays_turned_in_its_own_game_and_that_games_review() {
    let mut tab = Tab::at("moves=c3");
    let id = tab.game().id;
    tab.send(Message::TurnBoard);
    tab.follow("moves=b2");
    assert!(!tab.board().flipped);
    let mut later = tab.browser.open();
    for route in [Route::Play(id), Route::Review(id)] {
        later.send(Message::Go(route));
        assert!(later.board().flipped);
    }
}
