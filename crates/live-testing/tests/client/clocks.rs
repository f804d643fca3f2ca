//! One case at a time of what the simulation mixes, and the cases that it leaves out.

use baghchal::Side;
use baghchal_live::{Act, Clock, Ending, Overturned, Reason};

use crate::support::{GUEST, HOST, THIRD, Table};

const BLITZ: Option<Clock> = Some(Clock { base_ms: 180_000, increment_ms: 2000 });
const HOUR_MS: i64 = 3_600_000;

/// The host's clock has just begun to run, and the guest's date is an hour ahead.
fn timed() -> Table {
    let mut table = Table::new(1);
    table.network.devices[GUEST].skew_ms = HOUR_MS;
    let link = table.invite(BLITZ);
    table.open(GUEST, &link).unwrap();
    table.network.wait(1000);
    table.play("c3 a1-a2");
    table
}

fn shown(table: &mut Table, side: Side) -> [u64; 2] {
    [HOST, GUEST].map(|device| table.shown_ms(device, side))
}

#[test]
fn time_away_from_the_network_is_the_players_own() {
    let mut table = timed();
    table.network.devices[GUEST].is_in_tunnel = true;
    table.play("b3");
    table.network.wait(60_000);
    table.network.leave_tunnel(GUEST);
    assert_eq!(shown(&mut table, Side::Tigers), [120_000; 2]);
    table.play("a2-a1");
    assert_eq!(shown(&mut table, Side::Tigers), [122_000; 2]);
}

#[test]
fn a_clock_runs_until_the_move_is_published_but_for_two_seconds() {
    let mut table = timed();
    table.network.devices[HOST].is_in_tunnel = true;
    table.play("b3");
    table.network.wait(30_000);
    assert_eq!(shown(&mut table, Side::Goats), [150_000; 2]);
    table.network.leave_tunnel(HOST);
    assert_eq!(shown(&mut table, Side::Goats), [154_000; 2]);
    assert_eq!(shown(&mut table, Side::Tigers), [180_000; 2]);
}

#[test]
fn up_to_two_seconds_of_a_moves_way_here_are_forgiven() {
    for (delay_ms, left_ms) in [(1500, 182_000), (5000, 179_000)] {
        let mut table = timed();
        table.network.devices[GUEST].stalled_until = table.network.now + delay_ms;
        table.play("b3");
        table.network.wait(delay_ms);
        table.play("a2-a1");
        assert_eq!(shown(&mut table, Side::Tigers), [left_ms; 2]);
    }
}

#[test]
fn a_player_who_returns_too_late_has_lost_though_nobody_was_there_to_claim() {
    let mut table = timed();
    table.close_page(GUEST);
    table.play("b3");
    table.close_page(HOST);
    table.network.wait(211_000);
    table.reload(GUEST);
    assert!(!table.report(GUEST).can_move);
    table.network.wait(3000);
    assert_eq!(table.report(GUEST).rounds[0].ending, Some(Ending::OutOfTime(Side::Tigers)));
}

#[test]
fn with_nobody_to_ask_a_new_browser_goes_by_its_date_unless_that_is_absurd() {
    for (skew_ms, left_ms) in [(0, 120_000), (HOUR_MS, 180_000), (-HOUR_MS, 180_000)] {
        let mut table = timed();
        let link = table.report(HOST).seat_link;
        table.close_page(HOST);
        table.close_page(GUEST);
        table.network.wait(60_000);
        table.network.devices[THIRD].skew_ms = skew_ms;
        table.close_page(THIRD);
        table.open(THIRD, &link).unwrap();
        assert_eq!(table.shown_ms(THIRD, Side::Goats), left_ms);

        table.network.wait(10_000);
        table.reload(GUEST);
        table.network.wait(1000);
        assert_eq!(
            table.shown_ms(THIRD, Side::Goats),
            109_000,
            "it is put right once somebody comes"
        );
    }
}

#[test]
fn a_date_that_is_set_forward_neither_wins_nor_loses() {
    for device in [HOST, GUEST] {
        let mut table = timed();
        table.network.wait(10_000);
        table.network.devices[device].skew_ms += HOUR_MS;
        table.network.wait(10_000);
        assert_eq!(table.report(HOST).rounds[0].ending, None);
        assert_eq!(shown(&mut table, Side::Goats), [160_000; 2]);
    }
}

#[test]
fn a_claim_on_a_wrong_date_is_overturned_with_its_reason() {
    let mut table = timed();
    table.close_page(HOST);
    table.network.wait(5000);
    table.network.devices[GUEST].skew_ms += HOUR_MS;
    table.network.wait(5000);
    let ending = Ending::OutOfTime(Side::Goats);
    assert_eq!(table.report(GUEST).rounds[0].ending, Some(ending));
    table.reload(HOST);
    table.network.wait(10_000);
    assert_eq!(
        table.report(GUEST).overturned,
        Some(Overturned { ending, reason: Reason::TimeLeft })
    );
    assert_eq!(shown(&mut table, Side::Goats), [160_000; 2]);
}

#[test]
fn a_waiting_player_who_is_cut_off_claims_nothing() {
    let mut table = timed();
    table.network.wait(175_000);
    table.network.devices[GUEST].is_in_tunnel = true;
    table.play("b3");
    table.network.wait(15_000);
    let report = table.report(GUEST);
    assert_eq!((report.rounds[0].ending, report.far.is_out_of_time), (None, true));
    table.network.leave_tunnel(GUEST);
    assert_eq!(table.moves(GUEST), "c3 a1-a2 b3");
}

#[test]
fn two_who_are_never_online_together_still_come_to_one_clock() {
    let mut table = Table::new(1);
    table.network.devices[GUEST].skew_ms = -HOUR_MS;
    let link = table.invite(BLITZ);
    table.close_page(HOST);
    table.open(GUEST, &link).unwrap();
    table.close_page(GUEST);
    for (device, played) in [(HOST, "c3"), (GUEST, "a1-a2")] {
        table.reload(device);
        table.network.wait(20_000);
        table.act(device, Act::Play(played.parse().unwrap()));
        table.close_page(device);
    }
    table.network.wait(30_000);
    table.reload(HOST);
    table.network.wait(10_000);
    table.reload(GUEST);
    table.network.wait(1000);
    assert_eq!(
        shown(&mut table, Side::Goats),
        [169_000; 2],
        "an undated turn begins when its player sees it"
    );
}

#[test]
fn an_answer_about_the_time_that_was_held_up_is_asked_for_again() {
    for stall_ms in [6000, 15_000] {
        let mut table = timed();
        table.close_page(HOST);
        table.network.devices[GUEST].stalled_until = table.network.now + stall_ms;
        table.network.devices[THIRD].skew_ms = HOUR_MS;
        let link = table.report(HOST).seat_link;
        table.open(THIRD, &link).unwrap();
        table.network.wait(20_000);
        assert_eq!(table.shown_ms(THIRD, Side::Goats), 160_000);
    }
}
