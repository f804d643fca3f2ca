//! A live game as a released page stored it.

use baghchal::Side;
use baghchal_live::{Body, Ending, Request, Role, Terms};
use serde_json::Value;

use crate::support::{GUEST, HOST, Table};

fn sample() -> (u64, Vec<String>) {
    let backup = include_str!("../../../../tests/data/saved-data-v2-progress.txt");
    let line = backup.lines().find(|line| line.starts_with(r#"{"live":"#)).unwrap();
    let live = serde_json::from_str::<Value>(line).unwrap()["live"].take();
    (live["id"].as_u64().unwrap(), serde_json::from_value(live["entries"].clone()).unwrap())
}

#[test]
fn a_stored_game_opens_with_both_its_rounds() {
    let (id, entries) = sample();
    let mut table = Table::new(1);
    table.request(HOST, Request::Resume(id, entries)).unwrap();
    let report = table.report(HOST);
    assert_eq!((report.role, report.near.name.as_str()), (Role::Host, "Sita"));
    let rounds: Vec<_> =
        report.rounds.iter().map(|round| (round.near_side, round.ending)).collect();
    assert_eq!(rounds, [(Side::Goats, Some(Ending::Resigned(Side::Tigers))), (Side::Tigers, None)]);
    assert_eq!(table.moves(HOST), "c1 a1-b2");
}

/// Both players' copies of a game of 3 + 2, saved as the guest made the fourth move. Each move took
/// five seconds.
fn resume_both(sample: &str, guests_skew_ms: i64) -> Table {
    let sample: Value = serde_json::from_str(sample).unwrap();
    let mut table = Table::new(1);
    table.network.now = sample["saved_at"].as_u64().unwrap() + 10_000;
    table.network.devices[GUEST].skew_ms = guests_skew_ms;
    for (device, seat) in [(HOST, "host"), (GUEST, "guest")] {
        let entries = serde_json::from_value(sample[seat].clone()).unwrap();
        table.request(device, Request::Resume(sample["id"].as_u64().unwrap(), entries)).unwrap();
    }
    table
}

#[test]
fn a_stored_game_goes_on_with_its_clocks() {
    let first = include_str!("../../../../tests/data/live-game-v1.json");
    let second = include_str!("../../../../tests/data/live-game-v2.json");
    for mut table in [resume_both(first, 0), resume_both(second, 3_600_000)] {
        table.network.wait(7000);
        assert_eq!([HOST, GUEST].map(|device| table.shown_ms(device, Side::Goats)), [160_000; 2]);
        table.play("d3 a1-a2");
        for device in [HOST, GUEST] {
            assert_eq!(table.moves(device), "c3 a1-a2 b3 a2-a1 d3 a1-a2");
            assert_eq!(
                [Side::Goats, Side::Tigers].map(|side| table.shown_ms(device, side)),
                [162_000, 179_000]
            );
        }
    }
}

#[test]
fn a_game_from_another_position_keeps_it_through_a_reload() {
    let terms = Terms { start: "T3T/5/2G2/5/T3T t 19 0".parse().unwrap(), ..Terms::default() };
    let mut table = Table::new(1);
    table.request(HOST, Request::Host { terms, name: String::new() }).unwrap();
    let link = table.report(HOST).invitation.link;
    table.open(GUEST, &link).unwrap();
    table.play("a1-b2 c1");
    for device in [HOST, GUEST] {
        table.reload(device);
        assert_eq!(table.report(device).terms, terms);
    }
    table.play("b2xd4");
    assert_eq!(table.moves(HOST), "a1-b2 c1 b2xd4");
}

#[test]
fn each_stored_event_is_still_written_as_it_was_signed() {
    let (_, entries) = sample();
    let events: Vec<_> = entries.iter().filter(|entry| entry.contains("event:")).collect();
    assert_eq!(events.len(), 11);
    for event in events {
        let json = &event[event.find('{').unwrap()..];
        assert_eq!(Body::parse(json).unwrap().to_json(), json);
    }
}
