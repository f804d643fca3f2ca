//! Games from another position than the usual one, or under the strict rule.

use baghchal::{Repetition, Side};
use baghchal_live::{
    Act, Body, Clock, Draft, Ending, Offer, Problem, Reply, Request, Role, Terms, Unreadable,
};

use crate::support::{Device, GUEST, HOST, MINUTE, Pair};

fn from(fen: &str) -> Terms {
    Terms { start: fen.parse().unwrap(), ..Terms::default() }
}

/// The guest, who has the tigers, moves first.
fn tigers_first(clock: Option<Clock>) -> Terms {
    Terms { clock, ..from("T3T/5/2G2/5/T3T t 19 0") }
}

#[test]
fn a_guest_with_the_tigers_can_move_first_before_being_admitted() {
    let mut pair = Pair { host: Device::host_on(tigers_first(None)), guest: Device::new(GUEST) };
    pair.guest.receive(pair.host.send());
    assert_eq!(pair.guest.report().role, Role::Provisional);
    pair.guest.play("a1-a2");
    assert_eq!(pair.game(), ("a1-a2".into(), None));
    let report = pair.host.report();
    assert!(report.can_move);
    let position = report.rounds[0].game(report.terms).position();
    assert_eq!(position.to_string(), "T3T/5/2G2/T4/4T g 19 0");
}

#[test]
fn each_side_pays_for_its_own_moves_after_its_first() {
    let mut pair = Pair::on(tigers_first(Some(MINUTE)), "");
    for (ms, played) in [(90_000, "a1-a2"), (90_000, "c1"), (10_000, "a2-a1"), (30_000, "c5")] {
        pair.wait(ms);
        pair.play(played);
    }
    let report = pair.host.report();
    assert_eq!((report.near.remaining_ms, report.near.is_running), (32_000, false));
    assert_eq!((report.far.remaining_ms, report.far.is_running), (52_000, true));
    pair.wait(52_001);
    assert_eq!(pair.game().1, Some(Ending::OutOfTime(Side::Tigers)));
}

#[test]
fn a_round_can_be_aborted_until_the_goats_have_replied() {
    let can_abort = |moves| Pair::on(tigers_first(None), moves).host.report().can_abort;
    assert_eq!(["", "a1-a2", "a1-a2 c1"].map(can_abort), [true, true, false]);
}

#[test]
fn only_a_side_that_has_moved_can_take_back() {
    let mut pair = Pair::on(tigers_first(None), "a1-a2");
    assert_eq!(pair.host.attempt(Act::Offer(Offer::Takeback)), Err(Problem::NotNow));
    for reply in ["", "c1"] {
        pair.play(reply);
        pair.guest.act(Act::Offer(Offer::Takeback));
        pair.exchange();
        pair.host.act(Act::Accept(Offer::Takeback));
        assert_eq!(pair.game().0, "");
        pair.play("a1-a2");
    }
}

#[test]
fn a_rematch_keeps_another_start_and_the_sides_even_if_its_first_move_wins() {
    let mut pair = Pair::on(Terms { clock: Some(MINUTE), ..from("T3T/5/5/1G3/T3T t 15 4") }, "");
    pair.guest.play("a1xc3");
    assert_eq!(pair.game().1, Some(Ending::OnBoard));
    assert!(pair.guest.report().is_settled);
    pair.host.act(Act::Offer(Offer::Rematch));
    pair.exchange();
    pair.guest.act(Act::Accept(Offer::Rematch));
    pair.exchange();
    assert_eq!(pair.host.attempt(Act::Play("a1xc3".parse().unwrap())), Err(Problem::NotNow));
    pair.guest.play("a1xc3");
    pair.exchange();
    let report = pair.host.report();
    assert_eq!((report.rounds.len(), report.near.wins, report.far.wins), (2, 0, 2));
}

#[test]
fn a_finished_position_is_refused() {
    let finished = from("T3T/5/5/5/T3T g 15 5");
    assert_eq!(Device::host(None).attempt(Act::SetTerms(finished)), Err(Problem::StartIsOver));
    let invitation = Draft::invitation(finished).by(HOST).to_json();
    assert_eq!(Body::parse(&invitation), Err(Unreadable::Malformed));
}

#[test]
fn the_strict_rule_is_obeyed() {
    let crowded = from("TGGGT/GGGGG/GGGGG/GGGG1/TG2T g 0 2");
    let terms = Terms { repetition: Repetition::Strict, ..crowded };
    let mut pair = Pair::on(terms, "b1-c1 e1-e2 c1-b1");
    assert_eq!(pair.guest.attempt(Act::Play("e2-e1".parse().unwrap())), Err(Problem::NotNow));
    pair.guest.play("a1xc1");
}

/// An earlier page would skip the start, and play another game than its friend.
#[test]
fn only_terms_that_version_2_lacks_are_written_as_version_3() {
    let invitation = |terms| Draft::invitation(terms).by(HOST);
    let usual = invitation(Terms::default()).to_json();
    assert!(usual.starts_with(r#"{"version":2,"#) && !usual.contains("start"), "{usual}");

    let strict = Terms { repetition: Repetition::Strict, ..Terms::default() };
    for body in [strict, tigers_first(Some(MINUTE))].map(invitation) {
        let json = body.to_json();
        assert_eq!(Body::parse(&json), Ok(body));
        let understated = json.replace(r#""version":3"#, r#""version":2"#);
        assert_eq!(Body::parse(&understated), Err(Unreadable::Malformed));
    }
}

#[test]
fn the_start_crosses_between_the_page_and_the_module() {
    for terms in [Terms::default(), tigers_first(None)] {
        let request = Request::Host { terms, name: "Sita".into() };
        assert_eq!(Request::unpack(&request.pack()), Some(request));
        let reply = Reply::Report(Box::new(Pair::on(terms, "").guest.report()));
        assert_eq!(Reply::unpack(&reply.pack()), Some(reply));
    }
}
