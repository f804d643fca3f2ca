//! Random matches over a network that drops, repeats, delays and reorders.

use std::collections::BTreeSet;

use baghchal_live::{Act, Clock, Event, Greeting, Offer, Reply, Report, Role, Round};
use fastrand::Rng;

use crate::support::{Device, GUEST, HOST, STRANGER, exchange};

const SEEDS: u64 = 42;
const TURNS: usize = 300;

fn random_act(report: &Report, rng: &mut Rng) -> Option<Act> {
    let offer = rng.choice(Offer::ALL)?;
    Some(match (rng.u32(..100), report.far.offer) {
        _ if report.can_claim_win => Act::ClaimWin,
        (..40, Some(offered)) => Act::Accept(offered),
        (..50, Some(offered)) => Act::Decline(offered),
        (..1, _) => Act::Resign,
        (..12, _) => Act::Offer(offer),
        (..50, _) if report.can_offer == [Offer::Rematch] => Act::Offer(Offer::Rematch),
        (..14, _) => Act::Greet(Greeting::Hello),
        _ => {
            let moves: Vec<_> =
                report.rounds.last()?.game(report.terms).legal_moves().into_iter().collect();
            let capture = moves.iter().copied().find(|played| played.captured().is_some());
            Act::Play(capture.or(rng.choice(moves))?)
        }
    })
}

/// The host, the guest, and for an odd seed a second browser for each.
fn play_match(seed: u64) -> Vec<Device> {
    let rng = &mut Rng::with_seed(seed);
    let clock = (!seed.is_multiple_of(3)).then_some(Clock { base_ms: 20_000, increment_ms: 500 });
    let mut devices = vec![Device::host(clock), Device::new(GUEST)];
    if seed % 2 == 1 {
        devices.extend([Device::new(HOST), Device::new(GUEST)]);
    }
    let mut in_flight: Vec<(usize, Event)> = Vec::new();
    let count = devices.len();
    let mut settled = Vec::new();
    for _ in 0..TURNS {
        let pause = if rng.u32(..25) == 0 { 35_000 } else { rng.u64(..1000) };
        devices.iter_mut().for_each(|device| device.now += pause);
        let number = rng.usize(..count);
        let device = &mut devices[number];

        rng.shuffle(&mut in_flight);
        let arriving = in_flight.extract_if(.., |(to, _)| *to == number && rng.u32(..10) < 8);
        let arrived: Vec<Event> = arriving.map(|(_, event)| event).collect();
        if rng.u32(..5) > 0 {
            device.receive(arrived);
        }
        let report = device.report();
        if let Some(act) = random_act(&report, rng) {
            _ = device.attempt(act);
        }
        // With two browsers a seat, two pairs that cannot hear each other could each settle a game
        // of their own.
        if report.is_settled && count == 2 {
            settled.push(hosts_view(report).0);
        }
        // The latest events go out again and again, as the outbox would send them.
        let recent = if rng.u32(..10) == 0 { usize::MAX } else { 3 };
        for event in device.send().into_iter().rev().take(recent) {
            in_flight.extend((0..count).map(|to| (to, event.clone())));
        }
    }
    exchange(&mut devices.iter_mut().collect::<Vec<_>>());
    let (rounds, ..) = hosts_view(devices[0].report());
    assert!(
        settled.iter().all(|earlier| rounds.starts_with(earlier)),
        "seed {seed}: a settled round has changed"
    );
    devices
}

fn hosts_view(report: Report) -> (Vec<Round>, u32, u32) {
    if report.role != Role::Guest {
        return (report.rounds, report.near.wins, report.far.wins);
    }
    let turned = report
        .rounds
        .into_iter()
        .map(|round| Round { near_side: round.near_side.opponent(), ..round });
    (turned.collect(), report.far.wins, report.near.wins)
}

#[test]
fn every_device_reaches_one_result_in_any_order() {
    let mut endings = BTreeSet::new();
    let mut moves = 0;
    for seed in 0..SEEDS {
        let mut devices = play_match(seed);
        let expected = hosts_view(devices[0].report());
        for device in &mut devices {
            let report = device.report();
            assert_eq!(Reply::unpack(&reply(&report).pack()), Some(reply(&report)));
            let is_over = report.rounds.last().unwrap().ending.is_some();
            let is_on_offer = report.near.offer.or(report.far.offer).is_some();
            assert_eq!(report.is_settled, is_over && !is_on_offer, "seed {seed}");
            assert_eq!(hosts_view(report), expected, "seed {seed}");
        }

        let mut events: Vec<Event> =
            devices.iter().flat_map(|device| device.made.clone()).collect();
        let mut watcher = Device::new(STRANGER);
        Rng::with_seed(seed).shuffle(&mut events);
        for event in events.iter().chain(&events) {
            watcher.seat.insert(event.clone());
        }
        assert_eq!(hosts_view(watcher.report()), expected, "seed {seed}");

        endings.extend(expected.0.iter().map(|round| format!("{:?}", round.ending)));
        moves += expected.0.iter().map(|round| round.moves.len()).sum::<usize>();
    }
    for ending in [
        "Resigned(Goats)",
        "Resigned(Tigers)",
        "OutOfTime(Goats)",
        "OutOfTime(Tigers)",
        "Agreed",
        "OnBoard",
    ] {
        assert!(
            endings.contains(&format!("Some({ending})")),
            "no match had {ending}, among {moves} moves"
        );
    }
}

fn reply(report: &Report) -> Reply {
    Reply::Report(Box::new(report.clone()))
}
