use super::*;
use crate::board::Refusal;

#[test]
fn each_side_moves_only_in_its_turn() {
    let mut session = Session::at("goats=easy");
    assert_eq!(session.computer_turn(), Some(Level::Easy));
    assert_eq!(session.send(Action::Play("c3".parse().unwrap())), None);
    session.play("c3");
    assert_eq!(session.send(Action::Answer { revision: session.revision, chosen: "a1-b1".parse().unwrap() }), None);
    assert_eq!(session.moves(), "c3");
}

#[test]
fn an_answer_to_an_earlier_game_is_dropped() {
    let interruptions: [fn(&mut Session); 3] = [
        |session| _ = session.send(Action::Undo),
        |session| _ = (session.send(Action::Restart), session.send(Action::Confirm)),
        |session| _ = (session.resign(), session.send(Action::Undo)),
    ];
    for interrupt in interruptions {
        let mut session = Session::at("tigers=hard&moves=c3");
        let revision = session.revision;
        interrupt(&mut session);
        session.play("c3");
        session.send(Action::Answer { revision, chosen: "a1-b1".parse().unwrap() });
        assert_eq!(session.moves(), "c3");
    }
}

#[test]
fn undo_returns_to_the_players_last_turn() {
    for (link, left) in [
        ("moves=c3,a1-b1,d3", "c3 a1-b1"),
        ("tigers=easy&moves=c3,a1-b1,d3", "c3 a1-b1"),
        ("tigers=easy&moves=c3,a1-b1,d3,b1-a1", "c3 a1-b1"),
        ("goats=easy&moves=c3,a1-b1,d3", "c3"),
        ("goats=easy&moves=c3", "c3"),
    ] {
        let mut session = Session::at(link);
        session.send(Action::Undo);
        assert_eq!(session.moves(), left, "{link}");
        assert_eq!(session.current().undos, u32::from(link != "goats=easy&moves=c3"));
    }
}

#[test]
fn undo_takes_back_a_resignation_and_no_move() {
    let mut session = Session::at("tigers=easy&moves=c3,a1-b1");
    session.resign();
    assert_eq!((session.current().result().to_string().as_str(), session.dialog), ("0-1", Some(Dialog::Result)));
    session.send(Action::Undo);
    assert!(session.can_move());
    assert_eq!(session.moves(), "c3 a1-b1");
}

#[test]
fn undo_does_nothing_away_from_the_board() {
    let mut session = Session::at("moves=c3");
    session.send(Action::Back);
    session.send(Action::Undo);
    assert_eq!(session.moves(), "c3");
}

#[test]
fn a_refusal_says_why() {
    let point = |name: &str| name.parse().unwrap();
    let shuffled =
        "fen=TGGGT/GG1GG/GG1GG/G1GGG/TGGGT_t_0_2&repetition=forbid&moves=a1-b2,b4-c4,b2-a1,c4-b4,a1-b2,b4-c4,b2-a1";
    for (link, refusal, why) in [
        ("moves=c3,a1-b1", Refusal::Piece(point("c3")), "goats cannot move until all 20 are placed"),
        ("moves=c3,a1-b1", Refusal::Piece(point("b1")), "b1 is occupied"),
        ("moves=c3", Refusal::Piece(point("c3")), "it is the tigers’ turn"),
        ("moves=c3", Refusal::Unreachable(point("c2")), "No tiger can reach c2"),
        ("moves=c3", Refusal::Move("a1xc1".parse().unwrap()), "there is no goat on b1 to jump"),
        (shuffled, Refusal::Move("c4-b4".parse().unwrap()), "this would repeat the position a third time"),
        (shuffled, Refusal::Piece(point("e3")), "The goat on e3 has nowhere to go"),
    ] {
        let Some(Event::Refused(words)) = Session::at(link).send(Action::Refuse(refusal)) else { panic!("{link}") };
        assert!(words.contains(why), "{words}");
    }
}

#[test]
fn the_banner_stays_through_the_tigers_reply() {
    let mut session = Session::at("fen=TGGGT/GG1GG/GG1GG/G1GGG/TGGGT_g_1_1");
    assert!(matches!(session.play("c4"), Some(Event::Played { began_movement: true, .. })));
    session.play("a1-b2");
    assert!(session.movement_banner);
    session.play("c4-c3");
    assert!(!session.movement_banner);
}

#[test]
fn looking_back_locks_the_board_but_not_the_computer() {
    let mut session = Session::at("tigers=easy&moves=c3");
    session.send(Action::View(0));
    session.play("a1-b1");
    assert_eq!((session.shown(), session.can_move()), (0, false));
    session.send(Action::View(2));
    assert!(session.can_move());
}

#[test]
fn a_hint_counts_once_and_only_for_the_present_position() {
    let mut session = Session::at("tigers=easy");
    let hint = Action::Hint { revision: session.revision, chosen: "c1".parse().unwrap(), words: "Try c1".into() };
    session.send(hint.clone());
    session.send(hint.clone());
    session.play("c1 a1-b1");
    session.send(hint);
    assert_eq!(session.current().hints, 1);
    assert!(session.remark.is_none());
}

#[test]
fn the_clock_runs_only_while_an_unfinished_game_is_in_view() {
    let mut session = Session::at("moves=c3");
    let mut seconds_after = |action| {
        session.now += 10_000;
        session.send(action);
        session.current().elapsed_ms / 1000
    };
    assert_eq!(seconds_after(Action::Hide(true)), 10);
    assert_eq!(seconds_after(Action::Hide(false)), 10);
    assert_eq!(seconds_after(Action::Back), 20);
    assert_eq!(seconds_after(Action::Resume(Shelf::Friend)), 20);
    assert_eq!(seconds_after(Action::Resign), 30);
    assert_eq!(seconds_after(Action::Confirm), 40);
    assert_eq!(seconds_after(Action::Dismiss), 40);
}
