//! Against the limits that public relays are known to have.

use baghchal_live::limits::MAX_GAMES;
use baghchal_live::{Act, Clock, Connection, Reply, Request, Terms};
use baghchal_live_testing::{MemoryRelay, Rate};
use fastrand::Rng;

use crate::support::{GUEST, HOST, Table};

const BLITZ: Option<Clock> = Some(Clock { base_ms: 180_000, increment_ms: 2000 });
/// As strfry with noteguard.
const EIGHT_A_MINUTE: Rate = Rate { burst: 8, ms_per_token: 7500 };
/// As khatru's defaults.
const TWO_IN_THREE_MINUTES: Rate = Rate { burst: 10, ms_per_token: 90_000 };

/// Both have the game on their screens, and the first relay has a rate.
fn blitz(relays: usize, rate: Option<Rate>) -> Table {
    let mut table = Table::new(relays);
    table.network.relays[0].rate = rate;
    table.network.devices.iter_mut().for_each(|device| device.delay_ms = 20..=80);
    let link = table.invite(BLITZ);
    table.act(HOST, Act::Attend(true));
    table.network.wait(1000);
    table.open(GUEST, &link).unwrap();
    table.act(GUEST, Act::Attend(true));
    table
}

/// Plays at four seconds a move, and returns how long each move took to arrive, shortest first.
fn delays_ms(table: &mut Table, moves: usize) -> Vec<u64> {
    let rng = &mut Rng::with_seed(1);
    let mut delays = Vec::new();
    for turn in 0..moves {
        table.network.wait(4000);
        let made_at = table.network.now;
        table.play_randomly(turn % 2, rng);
        while table.report((turn + 1) % 2).rounds[0].moves.len() == turn {
            assert_eq!(table.report(HOST).rounds[0].ending, None);
            table.network.wait(500);
        }
        delays.push(table.network.now - made_at);
    }
    delays.sort_unstable();
    delays
}

fn refused(relay: &MemoryRelay) -> usize {
    relay.verdicts.iter().filter(|verdict| !verdict.is_taken).count()
}

#[test]
fn eight_events_a_minute_carry_a_blitz_game() {
    let mut table = blitz(1, Some(EIGHT_A_MINUTE));
    let delays = delays_ms(&mut table, 44);
    assert!(delays[delays.len() / 2] < 1000, "{delays:?}");
    assert_eq!(refused(&table.network.relays[0]), 0);
    assert!(!table.report(HOST).is_too_slow);
}

#[test]
fn a_move_counts_as_presence() {
    let mut table = blitz(1, None);
    table.network.wait(3000);
    table.network.relays[0].verdicts.clear();
    delays_ms(&mut table, 30);
    assert_eq!(table.network.relays[0].verdicts.len(), 30);
    assert!(table.report(HOST).far.is_present && table.report(GUEST).far.is_present);
}

#[test]
fn a_relay_that_limits_is_rested_while_another_works() {
    let mut table = blitz(2, Some(TWO_IN_THREE_MINUTES));
    let delays = delays_ms(&mut table, 44);
    assert_eq!(delays.last(), Some(&500));
    assert_eq!(refused(&table.network.relays[0]), 2, "once for each player");
    let report = table.report(HOST);
    assert_eq!((report.connection, report.is_too_slow), (Connection::Online, false));

    table.network.relays[0].rate = None;
    table.network.relays[1].is_down = true;
    table.network.cut(1);
    table.play_randomly(HOST, &mut Rng::with_seed(1));
    table.network.wait(2000);
    assert_eq!(
        table.report(GUEST).rounds[0].moves.len(),
        45,
        "the rest ends when the relay is needed"
    );
}

#[test]
fn a_relay_that_cannot_keep_a_clocks_pace_is_reported_with_its_words() {
    let mut table = blitz(1, Some(TWO_IN_THREE_MINUTES));
    let rng = &mut Rng::with_seed(1);
    for turn in 0..20 {
        table.network.wait(4000);
        table.play_randomly(turn % 2, rng);
    }
    let held_up = if table.report(HOST).unsent > 0 { HOST } else { GUEST };
    let report = table.report(held_up);
    assert_eq!((report.connection, report.is_too_slow), (Connection::RateLimited, true));
    assert_eq!(report.relay_words, "rate-limited: slow down");
}

#[test]
fn all_games_share_one_subscription() {
    let mut table = Table::new(1);
    table.network.relays[0].max_subscriptions = Some(10);
    for _ in 0..MAX_GAMES {
        let link = table.invite(None);
        table.open(GUEST, &link).unwrap();
        table.play("c3");
        assert_eq!(table.moves(GUEST), "c3");
    }
    table.network.wait(60_000);
    let replies = table.network.take_replies(HOST);
    assert!(
        replies
            .iter()
            .all(|reply| matches!(reply, Reply::Report(it) if it.connection == Connection::Online))
    );
    assert_eq!(table.network.relays[0].subscriptions(), 2, "one for each player");
}

#[test]
fn a_list_of_several_games_that_is_cut_short_is_followed_up() {
    let mut table = Table::new(1);
    table.invite(None);
    let waiting = (table.report(HOST).id, table.saved[HOST].iter().cloned().collect());
    table.network.wait(5000);
    let link = table.invite(None);
    table.open(GUEST, &link).unwrap();
    let rng = &mut Rng::with_seed(1);
    for turn in 0..44 {
        table.network.wait(1000);
        table.play_randomly(turn % 2, rng);
    }
    table.network.relays[0].limit = Some(20);
    table.request(2, Request::Resume(waiting.0, waiting.1)).unwrap();
    table.open(2, &link).unwrap();
    assert_eq!(table.moves(2), table.moves(HOST));
}

#[test]
fn a_refusal_by_notice_is_shown_and_the_socket_is_kept() {
    let mut table = Table::new(1);
    table.network.relays[0].max_subscriptions = Some(0);
    table.invite(None);
    table.network.wait(10_000);
    for _ in 0..120 {
        table.network.wait(500);
        let report = table.report(HOST);
        assert_eq!(report.connection, Connection::Refused);
        assert_eq!(report.relay_words, "Subscription rejected: too many subscriptions");
    }
}

#[test]
fn a_slow_date_does_not_show_a_player_as_away() {
    for slow in [HOST, GUEST] {
        let mut table = Table::new(1);
        table.network.relays[0].max_ephemeral_age_seconds = Some(60);
        table.network.devices[slow].skew_ms = -3_600_000;
        let link = table.invite(None);
        table.open(GUEST, &link).unwrap();
        table.act(slow, Act::Attend(true));
        for _ in 0..10 {
            let report = table.report(1 - slow);
            assert!(report.far.is_present);
            assert_eq!(table.report(slow).connection, Connection::Online);
            table.network.wait(20_000);
        }
    }
}

#[test]
fn a_lasting_refusal_is_shown_and_not_retried() {
    for words in [
        "blocked: not on the list",
        "restricted: pay first",
        "pow: difficulty 28",
        "auth-required: who?",
    ] {
        let mut writing = Table::new(1);
        writing.network.relays[0].refusal = Some(words);
        let mut reading = Table::new(1);
        reading.network.relays[0].subscription_refusal = Some(words);
        for (mut table, frame) in [(writing, "[\"EVENT"), (reading, "[\"REQ")] {
            table
                .request(HOST, Request::Host { terms: Terms::default(), name: String::new() })
                .unwrap();
            table.network.wait(300_000);
            table.network.cut(0);
            table.network.wait(300_000);
            let report = table.report(HOST);
            assert_eq!(
                (report.connection, report.relay_words.as_str()),
                (Connection::Refused, words)
            );
            assert_eq!(
                table.network.relays[0]
                    .heard
                    .iter()
                    .filter(|heard| heard.starts_with(frame))
                    .count(),
                1
            );
        }
    }
}

#[test]
fn a_relays_words_are_one_short_line() {
    let mut table = Table::new(1);
    table.network.relays[0].refusal =
        Some(format!("error: \u{202E}two\nlines{}", "!".repeat(1000)).leak());
    table.invite(None);
    assert_eq!(table.report(HOST).relay_words, format!("error: twolines{}", "!".repeat(185)));
}
