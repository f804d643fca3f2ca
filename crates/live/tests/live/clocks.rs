use baghchal::Side;
use baghchal_live::limits::GRACE_MS;
use baghchal_live::{Act, Ending, Problem};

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
    assert!(!pair.host.report().can_claim_flag);
    pair.play("a1-a2");
    let report = pair.host.report();
    assert_eq!((report.near.remaining_ms, report.near.is_running, report.far.remaining_ms), (60_000, true, 60_000));
}

#[test]
fn the_network_is_charged_to_nobody() {
    let mut pair = timed();
    pair.wait(5000);
    pair.host.play("b3");
    assert!(!pair.host.report().far.is_running, "no relay has the move yet");
    pair.wait(3000);
    let sent = pair.host.send();
    pair.wait(4000);
    pair.guest.receive(sent);
    pair.wait(1000);
    pair.guest.play("a2-a1");
    pair.wait(6000);
    pair.exchange();
    let (host, guest) = (pair.host.report(), pair.guest.report());
    assert_eq!((host.near.remaining_ms, host.far.remaining_ms), (57_000, 61_000));
    assert_eq!((guest.far.remaining_ms, guest.near.remaining_ms), (57_000, 61_000));
}

#[test]
fn a_device_owns_up_to_its_own_flag() {
    let mut pair = timed();
    pair.wait(60_001);
    pair.host.play("b3");
    assert_eq!(pair.game(), ("c3 a1-a2".into(), GOATS_LOSE));
    assert!(pair.host.report().is_settled);
}

#[test]
fn a_flag_can_be_claimed_after_the_grace_and_only_while_connected() {
    let mut pair = timed();
    pair.wait(60_000 + GRACE_MS - 1);
    assert_eq!(pair.guest.attempt(Act::ClaimFlag), Err(Problem::NotNow));
    pair.wait(1);
    assert!(!pair.guest.seat.view(pair.guest.now, false).report().can_claim_flag);
    pair.guest.act(Act::ClaimFlag);
    assert_eq!(pair.game().1, GOATS_LOSE);
}

#[test]
fn a_claim_wins_a_race_with_a_move_that_no_relay_took_within_the_grace() {
    let mut pair = timed();
    pair.host.play("b3");
    pair.wait(60_000 + GRACE_MS);
    pair.guest.act(Act::ClaimFlag);
    assert_eq!(pair.game(), ("c3 a1-a2".into(), GOATS_LOSE));
}

#[test]
fn a_move_that_a_relay_took_in_time_wins_a_race_with_a_claim() {
    let mut pair = timed();
    pair.host.play("b3");
    pair.host.send();
    pair.wait(60_000 + GRACE_MS);
    pair.guest.act(Act::ClaimFlag);
    assert_eq!(pair.game(), ("c3 a1-a2 b3".into(), None));
}

#[test]
fn setting_ones_clock_forward_wins_nothing_and_a_true_claim_still_does() {
    let mut pair = timed();
    pair.guest.now += 1_000_000;
    pair.guest.act(Act::ClaimFlag);
    assert_eq!(pair.game().1, None);
    assert!(!pair.guest.report().can_claim_flag);
    pair.wait(60_000 + GRACE_MS);
    pair.guest.act(Act::ClaimFlag);
    pair.host.receive(pair.guest.send());
    assert_eq!(pair.game().1, GOATS_LOSE);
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
