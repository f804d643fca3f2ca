use baghchal::Side;
use baghchal_live::limits::GRACE_MS;
use baghchal_live::{Act, Ending, Mark, Moment, Offer, Overturned, Reason};

use crate::support::{MINUTE, Pair};

const GOATS_LOSE: Option<Ending> = Some(Ending::OutOfTime(Side::Goats));

/// The host's clock has just begun to run.
fn timed() -> Pair {
    Pair::after("c3 a1-a2", Some(MINUTE))
}

#[test]
fn the_first_moves_are_free() {
    let mut pair = Pair::after("c3", Some(MINUTE));
    pair.wait(1_000_000);
    pair.host.work();
    pair.play("a1-a2");
    let report = pair.host.report();
    assert_eq!(
        (report.near.remaining_ms, report.near.is_running, report.far.remaining_ms),
        (60_000, true, 60_000)
    );
}

#[test]
fn a_device_owns_up_to_its_own_flag() {
    let mut pair = timed();
    pair.wait(60_001);
    assert!(!pair.host.report().can_move);
    pair.host.work();
    assert_eq!(pair.game(), ("c3 a1-a2".into(), GOATS_LOSE));
    assert!(pair.host.report().is_settled);
}

#[test]
fn a_flag_is_claimed_after_the_grace_and_only_once_a_relay_has_answered_since() {
    let mut pair = timed();
    pair.wait(60_000 + GRACE_MS - 1);
    assert_eq!(pair.guest.seat.view(pair.guest.moment()).duty(), None);
    pair.wait(1);
    let unchecked =
        pair.guest.seat.view(Moment { checked_at: pair.guest.now - 1, ..pair.guest.moment() });
    assert_eq!((unchecked.duty(), unchecked.needs_check()), (None, true));
    pair.guest.work();
    assert_eq!(pair.guest.game().1, GOATS_LOSE);
}

#[test]
fn a_move_that_is_published_too_late_loses_with_or_without_a_claim() {
    for is_claimed in [true, false] {
        let mut pair = timed();
        pair.host.play("b3");
        pair.wait(60_000 + GRACE_MS);
        if is_claimed {
            pair.guest.work();
        }
        assert_eq!(pair.game(), ("c3 a1-a2".into(), GOATS_LOSE));
    }
}

#[test]
fn a_move_that_a_relay_took_in_time_overturns_a_claim() {
    let mut pair = timed();
    pair.wait(50_000);
    pair.host.play("b3");
    pair.host.send();
    pair.wait(10_000 + GRACE_MS);
    pair.guest.work();
    assert_eq!(pair.guest.game().1, GOATS_LOSE);
    assert_eq!(pair.game(), ("c3 a1-a2 b3".into(), None));
    let overturned =
        Overturned { ending: Ending::OutOfTime(Side::Goats), reason: Reason::MovedInTime };
    assert_eq!(pair.guest.report().overturned, Some(overturned));
    pair.play("a2-a1 d3 a1-a2");
    assert_eq!(pair.guest.report().overturned, None);
}

#[test]
fn a_turn_does_not_begin_while_the_relay_is_known_to_lack_the_move() {
    let mut pair = timed();
    pair.host.play("b3");
    let (id, sent) = (pair.host.last_made(), pair.host.send());
    pair.wait(40_000);
    pair.guest.seat.mark(Mark::Missing(id), pair.guest.now - 5000);
    pair.guest.receive(sent);
    pair.exchange();
    assert_eq!(
        (pair.host.report().far.remaining_ms, pair.guest.report().near.remaining_ms),
        (55_000, 55_000)
    );
}

#[test]
fn an_ending_stops_the_clock_where_it_stands() {
    for is_dated in [true, false] {
        for acts in [
            [Act::Offer(Offer::Draw), Act::Accept(Offer::Draw)],
            [Act::Offer(Offer::Draw), Act::Resign],
        ] {
            let mut pair = timed();
            if !is_dated {
                pair.host.offset_ms = None;
            }
            pair.wait(20_000);
            let [offer, end] = acts;
            pair.guest.act(offer);
            pair.exchange();
            pair.host.act(end);
            pair.exchange();
            pair.wait(5000);
            assert_eq!(
                (pair.host.report().near.remaining_ms, pair.guest.report().far.remaining_ms),
                (40_000, 40_000)
            );
        }
    }
}

#[test]
fn a_browser_that_was_left_behind_does_not_flag_a_move_made_in_another() {
    let mut pair = timed();
    let mut left_behind = pair.host.clone();
    pair.play("b3");
    left_behind.now += 61_000;
    left_behind.work();
    assert_eq!(left_behind.game().1, GOATS_LOSE);
    pair.guest.receive(left_behind.send());
    assert_eq!(pair.game(), ("c3 a1-a2 b3".into(), None));
}
