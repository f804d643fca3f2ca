use baghchal::Side;
use baghchal_live::{Act, Clock, Ending, Offer, Request, Role};

use crate::support::{GUEST, HOST, THIRD, Table};

const MINUTE: Option<Clock> = Some(Clock { base_ms: 60_000, increment_ms: 0 });

#[test]
fn a_relay_sees_neither_moves_nor_names_nor_the_secret() {
    let mut table = Table::seated(1, None);
    table.play("c3 a1-a2");
    let report = table.report(GUEST);
    assert_eq!(
        (report.near.name.as_str(), report.far.name.as_str(), report.unsent),
        ("Hari", "Sita", 0)
    );
    let heard = table.network.relays[0].heard.concat();
    let (_, token) = report.invitation.link.split_once('=').unwrap();
    for secret in ["a1-a2", "\"Sita", "\"Hari", "played", &token[..20]] {
        assert!(!heard.contains(secret), "{secret}");
    }
    for event in &table.network.relays[0].stored {
        let expiry = event["created_at"].as_u64().unwrap() + 30 * 24 * 3600;
        assert_eq!(event["tags"][1], serde_json::json!(["expiration", expiry.to_string()]));
    }
}

#[test]
fn nothing_is_contacted_before_the_first_game_or_after_the_last() {
    let mut table = Table::new(2);
    table.network.wait(2000);
    assert_eq!(table.network.connections(), 0);
    table.invite(None);
    assert_eq!(table.network.connections(), 2);
    table.act(HOST, Act::Close);
    assert_eq!(table.network.connections(), 0);
}

#[test]
fn the_two_need_never_be_online_together() {
    let mut table = Table::new(1);
    let link = table.invite(None);
    table.network.reload(HOST);
    table.open(GUEST, &link).unwrap();
    assert_eq!(table.report(GUEST).role, Role::Provisional);
    table.network.reload(GUEST);
    for (device, played) in [(HOST, "c3"), (GUEST, "a1-a2"), (HOST, "b3")] {
        table.network.now += 86_400_000;
        table.reload(device);
        table.act(device, Act::Play(played.parse().unwrap()));
        table.network.reload(device);
    }
    assert_eq!(table.moves(HOST), "c3 a1-a2 b3");
}

#[test]
fn neither_a_reload_nor_a_clock_that_is_set_back_returns_time() {
    let mut table = Table::new(1);
    table.network.devices[GUEST].skew_ms = 7_200_000;
    let link = table.invite(MINUTE);
    table.open(GUEST, &link).unwrap();
    table.network.wait(1000);
    table.play("c3 a1-a2");
    table.network.wait(5000);
    table.reload(HOST);
    assert_eq!(table.report(HOST).near.remaining_ms, 55_000);
    table.network.devices[HOST].skew_ms = -3_600_000;
    table.network.wait(3500);
    table.play("b3");
    assert_eq!(table.report(GUEST).far.remaining_ms, 51_500);
}

#[test]
fn a_player_who_has_gone_loses_without_a_tap_and_agrees_on_returning() {
    let mut table = Table::seated(1, MINUTE);
    table.network.wait(1000);
    table.play("c3 a1-a2");
    table.report(HOST);
    table.network.reload(HOST);
    table.network.wait(64_500);
    let report = table.report(GUEST);
    assert_eq!((report.far.is_out_of_time, report.rounds[0].ending), (true, None));
    table.network.wait(500);
    assert!(table.report(GUEST).rounds[0].ending.is_some());
    table.reload(HOST);
    table.network.wait(1000);
    for report in [table.report(HOST), table.report(GUEST)] {
        assert_eq!(
            (report.rounds[0].ending, report.is_settled),
            (Some(Ending::OutOfTime(Side::Goats)), true)
        );
    }
}

#[test]
fn each_sees_whether_the_other_is_there() {
    let mut table = Table::seated(1, None);
    table.act(HOST, Act::Attend(true));
    assert!(table.report(GUEST).far.is_present && !table.report(HOST).far.is_present);
    table.reload(GUEST);
    table.act(GUEST, Act::Attend(true));
    table.network.wait(1000);
    assert!(table.report(GUEST).far.is_present && table.report(HOST).far.is_present);
    table.act(GUEST, Act::Attend(false));
    assert!(!table.report(HOST).far.is_present);

    table.network.wait(60_000);
    assert!(table.report(GUEST).far.is_present);
    table.network.devices[HOST].is_in_tunnel = true;
    table.network.wait(45_000);
    assert!(!table.report(GUEST).far.is_present);
}

#[test]
fn a_rematch_saves_the_whole_game_again() {
    let mut table = Table::seated(1, None);
    table.act(HOST, Act::Resign);
    assert!(table.report(GUEST).is_settled);
    table.saved[GUEST].clear();
    table.act(HOST, Act::Offer(Offer::Rematch));
    table.network.devices[GUEST].is_in_tunnel = true;
    table.reload(GUEST);
    let report = table.report(GUEST);
    assert_eq!((report.far.offer, report.near.wins, report.unsent), (Some(Offer::Rematch), 1, 0));
}

#[test]
fn two_tabs_that_open_a_link_at_once_come_to_share_the_seat() {
    let mut table = Table::new(1);
    let link = table.invite(None);
    table.open(GUEST, &link).unwrap();
    table.open(THIRD, &link).unwrap();
    let id = table.report(THIRD).id;
    table
        .request(THIRD, Request::Resume(id, table.saved[GUEST].iter().cloned().collect()))
        .unwrap();
    assert_eq!(table.report(THIRD).role, Role::Guest);
}

#[test]
fn a_damaged_line_of_a_save_is_fetched_again() {
    let mut table = Table::seated(1, None);
    table.play("c3 a1-a2");
    table.report(HOST);
    table.saved[HOST] =
        table.saved[HOST].iter().map(|line| line.replace("\"c3\"", "\"b3\"")).collect();
    table.reload(HOST);
    assert_eq!(table.moves(HOST), "c3 a1-a2");
}
