use baghchal::Side;
use baghchal_live::limits::LIFETIME_MS;
use baghchal_live::{Act, Ending, Greeting, Offer, Problem};

use crate::support::Pair;

/// The tigers' next move, a1xc1, is their fifth capture.
const NEARLY_LOST: &str = "b1 a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1 b1";

#[test]
fn a_takeback_returns_the_turn_to_whoever_asked() {
    for moves in ["c3 a1-a2 b3", "c3 a1-a2 b3 a2-a1"] {
        let mut pair = Pair::after(moves, None);
        pair.host.act(Act::Offer(Offer::Takeback));
        pair.exchange();
        pair.guest.act(Act::Accept(Offer::Takeback));
        assert_eq!(pair.game().0, "c3 a1-a2");
    }
    assert_eq!(
        Pair::after("c3", None).guest.attempt(Act::Offer(Offer::Takeback)),
        Err(Problem::NotNow)
    );
}

#[test]
fn an_agreed_takeback_wins_a_race_with_a_move() {
    let mut pair = Pair::after("c3 a1-a2", None);
    pair.host.act(Act::Offer(Offer::Takeback));
    pair.exchange();
    pair.host.play("b3");
    pair.guest.act(Act::Accept(Offer::Takeback));
    assert_eq!(pair.game(), (String::new(), None));
}

#[test]
fn a_resignation_wins_a_race_with_a_move() {
    let mut pair = Pair::after("c3", None);
    pair.host.act(Act::Resign);
    pair.guest.play("a1-a2");
    assert_eq!(pair.game(), ("c3".into(), Some(Ending::Resigned(Side::Goats))));
}

#[test]
fn a_winning_move_wins_a_race_with_an_agreed_draw() {
    let mut pair = Pair::after(NEARLY_LOST, None);
    pair.guest.act(Act::Offer(Offer::Draw));
    pair.exchange();
    pair.guest.play("a1xc1");
    pair.host.act(Act::Accept(Offer::Draw));
    assert_eq!(pair.game().1, Some(Ending::OnBoard));
}

#[test]
fn an_offer_lapses_with_a_move_and_is_not_repeated_once_declined() {
    let mut pair = Pair::after("c3", None);
    pair.host.act(Act::Offer(Offer::Draw));
    pair.exchange();
    assert_eq!(pair.guest.report().far.offer, Some(Offer::Draw));
    pair.guest.act(Act::Decline(Offer::Draw));
    pair.exchange();
    let report = pair.host.report();
    assert_eq!((report.near.offer, report.near.declined), (None, Some(Offer::Draw)));
    assert_eq!(report.can_offer, [Offer::Takeback]);

    pair.host.act(Act::Offer(Offer::Takeback));
    pair.play("a1-a2");
    assert_eq!(pair.guest.attempt(Act::Accept(Offer::Takeback)), Err(Problem::NotNow));
}

#[test]
fn offers_of_a_draw_that_cross_make_a_draw() {
    let mut pair = Pair::after("c3", None);
    pair.host.act(Act::Offer(Offer::Draw));
    pair.guest.act(Act::Offer(Offer::Draw));
    assert_eq!(pair.game().1, Some(Ending::Agreed));
}

#[test]
fn a_rematch_swaps_the_sides_and_keeps_the_score() {
    let mut pair = Pair::after(NEARLY_LOST, None);
    pair.play("a1xc1");
    assert!(pair.host.report().is_settled && pair.guest.report().is_settled);
    pair.host.act(Act::Offer(Offer::Rematch));
    pair.exchange();
    assert!(!pair.guest.report().is_settled);
    pair.guest.act(Act::Accept(Offer::Rematch));
    pair.guest.play("c3");
    pair.exchange();
    pair.host.act(Act::Resign);
    pair.exchange();

    let report = pair.guest.report();
    assert_eq!(
        report.rounds.iter().map(|round| round.near_side).collect::<Vec<_>>(),
        [Side::Tigers, Side::Goats]
    );
    assert_eq!((report.near.wins, report.far.wins), (2, 0));
}

#[test]
fn an_end_that_is_never_confirmed_settles_when_its_events_expire() {
    let mut pair = Pair::after("c3", None);
    pair.host.act(Act::Resign);
    pair.host.send();
    pair.wait(LIFETIME_MS);
    assert!(!pair.host.report().is_settled);
    pair.wait(1);
    assert!(pair.host.report().is_settled);
}

#[test]
fn a_greeting_lasts_two_moves() {
    let mut pair = Pair::after("", None);
    pair.guest.act(Act::Greet(Greeting::Hello));
    pair.play("c3 a1-a2");
    assert_eq!(pair.host.report().far.greeting, Some(Greeting::Hello));
    pair.play("b3");
    let far = pair.host.report().far;
    assert_eq!((far.greeting, far.greetings), (None, 1));
}
