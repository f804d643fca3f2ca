use baghchal::{IllegalMove, Outcome, Repetition, Side};
use baghchal_app::board::Objection;
use baghchal_app::board::Step::{First, Last};
use baghchal_app::board::{Input, Refusal};
use baghchal_app::dialogs::new_game::Choice;
use baghchal_app::effect::Cue;
use baghchal_app::games::{Ending, Seats};
use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::screens::play::Message::{Redo, Rematch, Undo};
use baghchal_app::storage::Disk;
use baghchal_app::{Effect, Message, Shortcut};

use crate::browser::{BEFORE_THE_TRAP, FEAST, Tab, unfinished};

const CROWDED: &str = "fen=TGGGT/GG1GG/GG1GG/G1GGG/TGGGT_t_0_2";
const NEARLY_THRICE: &str = "a1-b2,b4-c4,b2-a1,c4-b4,a1-b2,b4-c4,b2-a1";

#[test]
fn undo_returns_to_the_players_last_turn_and_redo_comes_back() {
    for (link, left) in [
        ("moves=c3,a1-b1,d3", "c3 a1-b1"),
        ("tigers=easy&moves=c3,a1-b1,d3", "c3 a1-b1"),
        ("tigers=easy&moves=c3,a1-b1,d3,b1-a1", "c3 a1-b1"),
        ("goats=easy&moves=c3,a1-b1,d3", "c3"),
        ("goats=easy&moves=c3", "c3"),
    ] {
        let mut tab = Tab::at(link);
        let all = tab.moves();
        tab.press(Undo);
        assert_eq!(tab.moves(), left, "{link}");
        assert_eq!(tab.game().undos, u32::from(left != all));
        tab.press(Redo);
        assert_eq!(tab.moves(), all, "{link}");
    }
}

#[test]
fn a_whole_game_that_is_undone_can_be_redone_after_a_reload() {
    let mut tab = Tab::against_easy();
    tab.play(BEFORE_THE_TRAP);
    let all = tab.moves();
    (0..40).for_each(|_| tab.send(Message::Shortcut(Shortcut::Undo)));
    tab.reload();
    assert_eq!(tab.moves(), "");
    (0..40).for_each(|_| tab.send(Message::Shortcut(Shortcut::Redo)));
    assert_eq!(tab.moves(), all);
}

#[test]
fn only_a_different_move_ends_what_can_be_redone() {
    let mut tab = Tab::at("moves=c3,a1-b1,d3");
    (0..3).for_each(|_| tab.press(Undo));
    tab.play("c3");
    assert_eq!(tab.game().redo_target(), Some(2));
    tab.play("a1-a2");
    assert_eq!(tab.game().redo_target(), None);
}

#[test]
fn undo_takes_back_a_resignation_and_no_move() {
    let mut tab = Tab::at("tigers=easy&moves=c3,a1-b1");
    tab.resign();
    assert_eq!(tab.game().ending(), Some(Ending::Resigned(Side::Goats)));
    tab.press(Undo);
    assert!(tab.play_screen().can_move());
    assert_eq!(tab.moves(), "c3 a1-b1");
}

#[test]
fn keys_do_nothing_under_a_dialog_or_away_from_the_board() {
    for route in [Route::Dialog(Dialog::Settings), Route::Home, Route::Lesson(0)] {
        let mut tab = Tab::at("moves=c3");
        tab.send(Message::Go(route));
        tab.send(Message::Shortcut(Shortcut::Undo));
        assert_eq!(unfinished(tab.saved()), ["c3"]);
    }
}

#[test]
fn every_ending_on_the_board_is_recorded_and_sounded() {
    for (link, last, outcome, cue) in [
        (format!("moves={BEFORE_THE_TRAP}"), "b1", Outcome::TigersTrapped, Cue::Win),
        (format!("moves={}", &FEAST[..FEAST.len() - 6]), "a1xc1", Outcome::FiveCaptured, Cue::Win),
        (
            "fen=GGGGG/GGGGG/GGGGG/GGT1T/GGTT1_t_0_1".into(),
            "d1-d2",
            Outcome::GoatsBlocked,
            Cue::Win,
        ),
        (format!("{CROWDED}&moves={NEARLY_THRICE}"), "c4-b4", Outcome::Repetition, Cue::Draw),
        (
            format!("tigers=easy&moves={}", &FEAST[..FEAST.len() - 6]),
            "a1xc1",
            Outcome::FiveCaptured,
            Cue::Loss,
        ),
    ] {
        let mut tab = Tab::at(&link);
        tab.play(last);
        assert_eq!(tab.game().ending(), Some(Ending::OnBoard(outcome)));
        assert!(
            tab.play_screen().has_just_ended && tab.effects.contains(&Effect::Sound(cue)),
            "{link}"
        );
        assert_eq!(tab.browser.saved().archive().len(), 1);
    }
}

#[test]
fn a_refusal_says_why_until_the_next_input() {
    let point = |name: &str| name.parse().unwrap();
    let forbidden = format!("{CROWDED}&repetition=forbid&moves={NEARLY_THRICE}");
    let illegal = Objection::Illegal;
    for (link, refusal, why) in [
        ("moves=c3,a1-b1", Refusal::Piece(point("c3")), illegal(IllegalMove::GoatsStillInHand)),
        (
            "moves=c3,a1-b1",
            Refusal::Piece(point("b1")),
            illegal(IllegalMove::Occupied(point("b1"))),
        ),
        ("moves=c3", Refusal::Piece(point("c3")), illegal(IllegalMove::WrongTurn(Side::Tigers))),
        (
            "moves=c3",
            Refusal::Unreachable(point("c2")),
            Objection::Unreachable(Side::Tigers, point("c2")),
        ),
        (
            "moves=c3",
            Refusal::Move("a1xc1".parse().unwrap()),
            illegal(IllegalMove::NoGoatToJump(point("b1"))),
        ),
        ("moves=c3&you=goats", Refusal::Locked, Objection::FriendsTurn),
        (
            &forbidden,
            Refusal::Move("c4-b4".parse().unwrap()),
            illegal(IllegalMove::ThirdRepetition),
        ),
        (&forbidden, Refusal::Piece(point("e3")), Objection::Stuck(Side::Goats, point("e3"))),
    ] {
        let mut tab = Tab::at(link);
        tab.send(Message::Board(Input::Refused(refusal)));
        assert_eq!(tab.screen.objection(), Some(why), "{link}");
        tab.send(Message::Board(Input::Selected));
        assert_eq!(tab.screen.objection(), None);
    }
}

#[test]
fn the_movement_phase_is_news_until_the_goats_first_step() {
    let mut tab = Tab::at("fen=TGGGT/GG1GG/GG1GG/G1GGG/TGGGT_g_1_1");
    let mut is_new = vec![tab.play_screen().is_movement_new()];
    for next in ["c4", "a1-b2", "c4-c3"] {
        tab.play(next);
        is_new.push(tab.play_screen().is_movement_new());
    }
    assert_eq!(is_new, [false, true, true, false]);
}

#[test]
fn looking_back_locks_the_board_but_not_the_computer() {
    let mut tab = Tab::at("tigers=easy&moves=c3");
    tab.step(First);
    tab.play("a1-b1");
    tab.play("d3");
    assert_eq!(
        (tab.moves().as_str(), tab.screen.objection()),
        ("c3 a1-b1", Some(Objection::LookingBack))
    );
    tab.step(Last);
    assert!(tab.play_screen().can_move());
}

#[test]
fn the_clock_runs_only_while_an_unfinished_game_is_in_view() {
    let mut tab = Tab::at("moves=c3");
    let id = tab.game().id;
    let browser = tab.browser.clone();
    let mut seconds_after = |act: &dyn Fn(&mut Tab)| {
        browser.now.set(browser.now.get() + 10_000);
        act(&mut tab);
        browser.saved().game(id).unwrap().elapsed_ms / 1000
    };
    assert_eq!(seconds_after(&|tab| tab.send(Message::PageHidden)), 10);
    assert_eq!(seconds_after(&|tab| tab.send(Message::PageShown(tab.browser.contents()))), 10);
    assert_eq!(seconds_after(&|tab| tab.send(Message::Back)), 20);
    assert_eq!(seconds_after(&|tab| tab.send(Message::Go(Route::Play(id)))), 20);
    assert_eq!(seconds_after(&Tab::reload), 30);
    assert_eq!(seconds_after(&Tab::resign), 40);
    assert_eq!(seconds_after(&Tab::reload), 40);
}

#[test]
fn a_new_game_replaces_nothing_and_an_empty_one_is_not_listed() {
    let mut tab = Tab::against_easy();
    tab.play("c3");
    tab.press(Rematch);
    tab.press(Rematch);
    tab.send(Message::Start(Seats::BOTH_HERE));
    tab.play("b2");
    tab.send(Message::Start(Seats::BOTH_HERE));
    assert_eq!(unfinished(tab.saved()), ["b2", "c3"]);
    assert_eq!(unfinished(&tab.browser.saved()), ["b2", "c3"]);
}

#[test]
fn a_rematch_takes_the_rule_chosen_for_the_next_game_or_else_keeps_its_own() {
    let mut tab = Tab::at("tigers=easy&repetition=forbid");
    tab.press(Rematch);
    assert_eq!(tab.game().repetition(), Repetition::Forbid);

    let mut tab = Tab::against_easy();
    tab.choose(&[Choice::Repetition(Repetition::Forbid)]);
    tab.send(Message::CloseDialog);
    tab.press(Rematch);
    assert_eq!(
        [tab.game().repetition(), tab.saved().settings().repetition],
        [Repetition::Forbid; 2]
    );
}

#[test]
fn turning_the_board_turns_the_cards_and_outlasts_a_reload() {
    let mut tab = Tab::at("moves=c3");
    tab.send(Message::TurnBoard);
    tab.reload();
    assert_eq!((tab.board().flipped, tab.screen.near_side()), (true, Side::Tigers));
}
