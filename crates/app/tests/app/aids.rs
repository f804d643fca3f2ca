use baghchal_app::Message;
use baghchal_app::board::{Input, Refusal};
use baghchal_app::screens::play::Message::{Rematch, ShowLoss};
use baghchal_app::storage::settings::Setting;

use crate::browser::{Tab, moves, written};

#[test]
fn a_newcomers_board_has_no_crosses_and_their_first_game_is_rated() {
    let mut tab = Tab::against_easy();
    assert_eq!(tab.board().marks, Default::default());
    tab.win_as_goats();
    assert!(tab.play_screen().is_just_rated);
}

#[test]
fn a_goat_in_danger_has_a_ring_which_is_explained_once() {
    let mut tab = Tab::against_easy();
    for is_first in [true, false] {
        tab.play("c3");
        assert!(!tab.play_screen().explains_ring);
        tab.play("a1-b2");
        let marks = tab.board().marks;
        assert_eq!((marks.threatened, marks.risky), (vec!["c3".parse().unwrap()], Vec::new()));
        assert_eq!(tab.play_screen().explains_ring, is_first);
        tab.reload();
        tab.press(Rematch);
    }
}

#[test]
fn the_crosses_mark_every_move_but_those_that_save_the_goat() {
    let mut tab = Tab::at("tigers=easy&moves=c3,a1-b2");
    tab.send(Message::Set(Setting::Danger(true)));
    let mut safe = tab.board().moves;
    safe.retain(|played| !tab.board().marks.risky.contains(played));
    assert_eq!(safe, moves("d4"));
}

#[test]
fn confirming_moves_is_no_aid() {
    let mut tab = Tab::against_easy();
    tab.send(Message::Set(Setting::Confirm(true)));
    tab.play("c3 c3 a1-b2");
    tab.resign();
    assert!(tab.play_screen().is_just_rated);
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
