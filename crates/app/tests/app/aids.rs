use baghchal_app::Message;
use baghchal_app::board::{Input, Refusal};
use baghchal_app::screens::play::Message::{Rematch, ShowLoss};
use baghchal_app::storage::settings::Setting;

use crate::browser::{Tab, moves, written};

#[test]
fn danger_is_shown_for_a_newcomers_first_three_games_which_are_not_rated() {
    let mut tab = Tab::against_easy();
    for _ in 0..3 {
        assert!(!tab.board().marks.risky.is_empty());
        tab.play("c3");
        tab.resign();
        tab.press(Rematch);
    }
    assert!(tab.board().marks.risky.is_empty() && tab.saved().ratings().games.results() == 0);
    tab.send(Message::Set(Setting::Danger(true)));
    assert!(!tab.board().marks.risky.is_empty());
}

#[test]
fn danger_rings_a_threatened_goat_and_marks_every_move_but_those_that_save_it() {
    let mut tab = Tab::at("tigers=easy&moves=c3,a1-b2");
    let board = tab.board();
    let safe: Vec<_> =
        board.moves.iter().copied().filter(|played| !board.marks.risky.contains(played)).collect();
    assert_eq!((board.marks.threatened, safe), (vec!["c3".parse().unwrap()], moves("d4")));
    tab.send(Message::Set(Setting::Danger(false)));
    assert_eq!(tab.board().marks, Default::default());
}

#[test]
fn with_confirm_moves_only_the_same_move_twice_is_played() {
    let mut tab = Tab::at("moves=");
    tab.send(Message::Set(Setting::Confirm(true)));
    tab.play("c3 c1");
    assert_eq!((tab.moves().as_str(), tab.board().pending), ("", Some(moves("c1")[0])));
    tab.play("c1");
    assert_eq!((tab.moves().as_str(), tab.board().pending), ("c1", None));
}

#[test]
fn a_lost_goat_is_shown_with_the_move_that_lost_it_and_one_that_was_safe() {
    let mut tab = Tab::at("tigers=easy&moves=c3,a1-b2");
    let before = tab.board().position;
    assert_eq!(tab.play_screen().loss(), None);
    tab.play("d5 b2xd4");
    tab.press(ShowLoss);
    let arrows: Vec<_> = tab.board().arrows.iter().map(|arrow| arrow.of).collect();
    assert_eq!((tab.board().position, written(&arrows).as_str()), (before, "d5 b2xd4 d4"));
    tab.send(Message::Board(Input::Refused(Refusal::Locked)));
    assert!(tab.play_screen().can_move() && tab.board().arrows.is_empty());
}
