use baghchal::Side;
use baghchal_live::limits::SILENCE_MS;
use baghchal_live::{Act, Ending, Offer, Overturned, Problem, Reason};

use crate::support::{MINUTE, Pair};

const TIGERS_GONE: Ending = Ending::Abandoned(Side::Tigers);

#[test]
fn either_player_can_abort_until_both_have_moved() {
    for moves in ["", "c3"] {
        for is_host in [true, false] {
            let mut pair = Pair::after(moves, Some(MINUTE));
            let player = if is_host { &mut pair.host } else { &mut pair.guest };
            assert!(player.report().can_abort);
            player.act(Act::Abort);
            player.send();
            let report = player.report();
            assert_eq!((report.is_settled, report.near.wins, report.far.wins), (true, 0, 0));
            assert_eq!(pair.game(), (moves.into(), Some(Ending::Aborted)));
        }
    }
    assert_eq!(Pair::after("c3 a1-a2", None).host.attempt(Act::Abort), Err(Problem::NotNow));
}

#[test]
fn a_rematch_can_be_aborted_and_keeps_the_result_before_it() {
    let mut pair = Pair::after("c3 a1-a2", None);
    pair.guest.act(Act::Resign);
    pair.guest.act(Act::Offer(Offer::Rematch));
    pair.exchange();
    pair.host.act(Act::Accept(Offer::Rematch));
    pair.host.act(Act::Abort);
    assert_eq!(pair.game().1, Some(Ending::Aborted));
    assert_eq!((pair.host.report().near.wins, pair.host.report().far.wins), (1, 0));
}

#[test]
fn an_ending_that_loses_a_race_is_reported_as_overturned() {
    let mut pair = Pair::after("c3", None);
    pair.host.act(Act::Abort);
    pair.guest.act(Act::Resign);
    let ending = pair.guest.game().1.unwrap();
    assert_eq!(pair.game().1, Some(Ending::Aborted));
    assert_eq!(
        pair.guest.report().overturned,
        Some(Overturned { ending, reason: Reason::Crossed })
    );
}

#[test]
fn a_game_without_a_clock_can_be_claimed_from_a_player_who_has_stopped_moving() {
    let mut pair = Pair::after("c3 a1-a2 b3", None);
    pair.wait(SILENCE_MS - 1);
    assert_eq!(pair.host.attempt(Act::ClaimWin), Err(Problem::NotNow));
    pair.wait(1);
    assert_eq!(pair.game().1, None, "only the player claims");
    assert!(pair.host.report().can_claim_win && !pair.guest.report().can_claim_win);
    pair.host.act(Act::ClaimWin);
    assert_eq!(pair.game().1, Some(TIGERS_GONE));
    assert_eq!(pair.host.report().near.wins, 1);
}

#[test]
fn setting_ones_date_forward_makes_no_silence() {
    let mut pair = Pair::after("c3 a1-a2 b3", None);
    pair.host.now += SILENCE_MS;
    pair.host.act(Act::ClaimWin);
    assert_eq!(pair.host.game().1, Some(TIGERS_GONE));
    assert_eq!(pair.game().1, None);
    let report = pair.host.report();
    assert_eq!(
        report.overturned,
        Some(Overturned { ending: TIGERS_GONE, reason: Reason::TimeLeft })
    );
    assert!(!report.can_claim_win);
}
