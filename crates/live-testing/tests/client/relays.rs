use baghchal_live::{Connection, Stage};
use baghchal_live_client::Input;
use fastrand::Rng;
use serde_json::json;

use crate::support::{GUEST, HOST, THIRD, Table};

/// Longer than any wait between two tries.
const RETRY_MS: u64 = 16_000;

fn long_game(relays: usize) -> Table {
    let mut table = Table::seated(relays, None);
    let rng = &mut Rng::with_seed(1);
    for turn in 0..44 {
        table.network.wait(500);
        table.play_randomly(turn % 2, rng);
    }
    assert_eq!(table.report(HOST).rounds[0].moves.len(), 44);
    table
}

#[test]
fn a_move_is_one_envelope_to_each_relay() {
    let mut table = Table::seated(2, None);
    table.network.relays.iter_mut().for_each(|relay| relay.stored.clear());
    table.play("c3 a1-a2 b3");
    assert!(table.network.relays.iter().all(|relay| relay.stored.len() == 3));
}

#[test]
fn a_move_that_is_refused_is_unsent_until_it_is_taken() {
    for (refusal, connection) in
        [("rate-limited: slow", Connection::RateLimited), ("error: full", Connection::Refused)]
    {
        let mut table = Table::seated(1, None);
        table.network.relays[0].refusal = Some(refusal);
        table.network.relays[0].heard.clear();
        table.play("c3");
        table.network.wait(60_000);
        let report = table.report(HOST);
        assert_eq!(
            (report.unsent, report.connection, table.moves(GUEST)),
            (1, connection, String::new())
        );
        let tries = table.network.relays[0]
            .heard
            .iter()
            .filter(|frame| frame.starts_with("[\"EVENT"))
            .count();
        assert_eq!(tries, 8, "after 0.5, 1, 2, 4, 8 and then every 15 seconds");

        table.network.relays[0].refusal = None;
        table.network.wait(RETRY_MS);
        let report = table.report(HOST);
        assert_eq!(
            (report.unsent, report.connection, table.moves(GUEST)),
            (0, Connection::Online, "c3".into())
        );
    }
}

#[test]
fn a_move_made_in_a_tunnel_survives_a_reload_and_goes_out_after_it() {
    let mut table = Table::seated(1, None);
    table.network.devices[HOST].is_in_tunnel = true;
    table.play("c3");
    table.network.wait(9000);
    assert_eq!(table.report(HOST).connection, Connection::Offline);
    table.reload(HOST);
    assert_eq!(table.report(HOST).unsent, 1);
    table.network.wait(60_000);
    table.network.devices[HOST].is_in_tunnel = false;
    table.network.input(HOST, Input::Wake);
    assert_eq!(table.moves(GUEST), "c3");
}

#[test]
fn a_socket_that_died_in_silence_is_replaced() {
    let mut table = Table::seated(1, None);
    table.network.devices[GUEST].is_in_tunnel = true;
    table.play("c3");
    table.network.wait(30_000);
    table.network.devices[GUEST].is_in_tunnel = false;
    table.network.wait(RETRY_MS);
    assert_eq!(table.moves(GUEST), "c3");
}

#[test]
fn one_player_alone_restores_what_a_relay_has_lost() {
    let mut table = long_game(1);
    let link = table.report(HOST).invitation.link;
    table.network.reload(HOST);
    table.network.relays[0].stored.clear();
    table.network.relays[0].verdicts.clear();
    table.network.cut(0);
    table.open(THIRD, &link).unwrap();
    assert_eq!(table.report(THIRD).stage, Stage::Looking);
    table.network.wait(1000);
    assert_eq!(table.moves(THIRD), table.moves(GUEST));
    let by_guest =
        table.network.relays[0].verdicts.iter().filter(|verdict| verdict.device == GUEST);
    assert_eq!(by_guest.count(), 5, "49 events, twelve to an envelope");
}

#[test]
fn a_game_is_published_again_before_it_expires() {
    let mut table = Table::seated(1, None);
    table.network.reload(GUEST);
    for (days, is_renewed) in [(14, false), (2, true), (1, false)] {
        let before = table.network.relays[0].stored.len();
        table.network.now += days * 86_400_000;
        table.reload(HOST);
        assert_eq!(table.network.relays[0].stored.len() > before, is_renewed);
    }
}

#[test]
fn an_answer_that_is_cut_short_is_followed_up() {
    let mut table = long_game(1);
    table.network.relays[0].limit = Some(20);
    let link = table.report(HOST).invitation.link;
    table.open(THIRD, &link).unwrap();
    assert_eq!(table.moves(THIRD), table.moves(HOST));
}

#[test]
fn frames_that_are_malformed_forged_or_oversized_change_nothing() {
    let mut table = Table::seated(1, None);
    table.network.devices[GUEST].is_in_tunnel = true;
    table.play("c3");
    table.network.devices[GUEST].is_in_tunnel = false;
    let sound = table.network.relays[0].stored.pop().unwrap();
    let subscription = "7325-2";
    let frame = |envelope| json!(["EVENT", subscription, envelope]).to_string();
    let with = |field: &str, value| {
        let mut envelope = sound.clone();
        envelope[field] = value;
        frame(envelope)
    };
    let mut faults = ["", "[]", "null", r#"["EVENT"]"#, r#"["OK",1,2]"#, r#"["NOTICE","x"]"#]
        .map(String::from)
        .to_vec();
    faults.extend([
        "[".repeat(10_000),
        with("sig", json!("00".repeat(64))),
        with("sig", json!("")),
        with("created_at", json!(1)),
        with("content", json!("AAAA")),
        with("padding", json!("a".repeat(20_000))),
    ]);
    for fault in faults {
        table.network.input(GUEST, Input::Received(0, fault));
    }
    assert_eq!(table.moves(GUEST), "");
    table.network.input(GUEST, Input::Received(0, frame(sound)));
    assert_eq!(table.moves(GUEST), "c3");
}

#[test]
fn a_game_comes_through_whatever_two_relays_and_two_devices_do() {
    for seed in 0..8 {
        let rng = &mut Rng::with_seed(seed);
        let mut table = Table::seated(2, None);
        for _ in 0..60 {
            let device = rng.usize(..2);
            let relay = rng.usize(..2);
            match rng.u32(..16) {
                0 => table.reload(device),
                1 => table.network.devices[device].is_in_tunnel = rng.u32(..3) == 0,
                2 => table.network.relays[relay].refusal = rng.bool().then_some("error: full"),
                3 => table.network.relays[relay].is_down = rng.bool(),
                4 => {
                    table.network.relays[relay].stored.clear();
                    table.network.cut(relay);
                }
                _ => table.play_randomly(device, rng),
            }
            table.network.wait(1500);
        }
        // A stream cannot lose a piece and go on, so a tunnel's sockets break.
        table.network.devices.iter_mut().for_each(|device| device.is_in_tunnel = false);
        table.network.relays[0].is_down = false;
        table.network.relays[0].refusal = None;
        table.network.cut(0);
        table.network.wait(RETRY_MS);
        assert_eq!(table.moves(HOST), table.moves(GUEST), "seed {seed}");
        assert_eq!((table.report(HOST).unsent, table.report(GUEST).unsent), (0, 0), "seed {seed}");
        assert!(!table.moves(HOST).is_empty(), "seed {seed}");
    }
}
