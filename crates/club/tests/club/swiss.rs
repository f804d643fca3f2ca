use std::collections::BTreeMap;

use baghchal_club::{Format, Games, PlayerId, Presence, Round, Tournament};
use fastrand::Rng;

use crate::{OUTCOMES, ids, names, pair, reopened};

/// Second byes, repeats, lopsided players, squared gaps of score, and clashes of side.
type Faults = [i32; 5];

/// What the earlier rounds say, worked out apart from the pairing's own code.
struct Past {
    rounds: Vec<Round>,
    games: Games,
    halves: BTreeMap<PlayerId, i32>,
    balances: BTreeMap<PlayerId, i32>,
}

impl Past {
    fn of(tournament: &Tournament) -> Self {
        let rounds = tournament.rounds();
        let rows = tournament.standings().into_iter();
        let halves = rows.map(|row| (row.player, (row.points * 2.0) as i32)).collect();
        let mut balances: BTreeMap<_, _> = ids(tournament).into_iter().map(|id| (id, 0)).collect();
        for pairing in rounds.iter().flat_map(|round| &round.pairings) {
            *balances.get_mut(&pairing.games[0].id.goats).unwrap() += 1;
            *balances.get_mut(&pairing.games[0].id.tigers).unwrap() -= 1;
        }
        Self { rounds, games: tournament.games(), halves, balances }
    }

    fn byes(&self, player: PlayerId) -> i32 {
        self.rounds.iter().filter(|round| round.byes.contains(&player)).count() as i32
    }

    /// The faults of a pairing, or of a bye.
    fn faults(&self, a: PlayerId, b: Option<PlayerId>, lowest: i32) -> Faults {
        let Some(b) = b else {
            return [self.byes(a), 0, 0, (self.halves[&a] - lowest).pow(2), 0];
        };
        let pairings = self.rounds.iter().flat_map(|round| &round.pairings);
        let repeats = pairings.filter(|old| old.players == [a, b] || old.players == [b, a]).count();
        let [x, y] = [self.balances[&a], self.balances[&b]];
        let clash = if x.signum() == y.signum() { x.abs().min(y.abs()) } else { 0 };
        let is_lopsided = self.games == Games::One && clash >= 2;
        [0, repeats as i32, is_lopsided.into(), (self.halves[&a] - self.halves[&b]).pow(2), clash]
    }
}

fn sum(a: Faults, b: Faults) -> Faults {
    std::array::from_fn(|index| a[index] + b[index])
}

/// The least faults of any complete pairing, found by trying them all.
fn least_faults(past: &Past, present: &[PlayerId], lowest: i32) -> Faults {
    let seats = present.len().next_multiple_of(2);
    let row = |&a| (0..seats).map(|j| past.faults(a, present.get(j).copied(), lowest)).collect();
    let table: Vec<Vec<Faults>> = present.iter().map(row).collect();
    let mut best = vec![[0; 5]; 1 << seats];
    for set in (1..best.len()).filter(|set| set.count_ones() % 2 == 0) {
        let i = set.trailing_zeros() as usize;
        let others = (i + 1..seats).filter(|j| set & (1 << j) != 0);
        best[set] =
            others.map(|j| sum(table[i][j], best[set ^ (1 << i) ^ (1 << j)])).min().unwrap();
    }
    best[best.len() - 1]
}

/// Returns whether a pairing had to be repeated.
fn check_round(past: &Past, round: &Round, present: &[PlayerId], seed: u32) -> bool {
    let mut seated: Vec<_> = round.pairings.iter().flat_map(|pairing| pairing.players).collect();
    seated.extend(&round.byes);
    seated.sort();
    assert_eq!(seated, present, "seed {seed}");
    assert_eq!(round.byes.len(), present.len() % 2, "seed {seed}");

    let lowest = present.iter().map(|id| past.halves[id]).min().unwrap();
    let mut faults = [0; 5];
    for &bye in &round.byes {
        let fewest = present.iter().map(|&id| past.byes(id)).min().unwrap();
        assert_eq!(past.byes(bye), fewest, "seed {seed}");
        faults = past.faults(bye, None, lowest);
    }
    for pairing in &round.pairings {
        let [goats, tigers] = pairing.players;
        assert!(past.balances[&goats] <= past.balances[&tigers], "seed {seed}");
        faults = sum(faults, past.faults(goats, Some(tigers), lowest));
    }
    if present.len() <= 14 {
        assert_eq!(faults, least_faults(past, present, lowest), "seed {seed}");
    }
    // By Dirac's theorem, a pairing with no repeat exists while each has met under half the rest.
    if 2 * past.rounds.len() + 3 <= present.len() {
        assert_eq!(faults[1], 0, "seed {seed}");
    }
    faults[1] > 0
}

fn come_and_go(tournament: &mut Tournament, round: usize, rng: &mut Rng) {
    if rng.u8(..4) == 0 {
        tournament.add(&format!("Late {round}")).unwrap();
    }
    for presence in [Presence::Misses(round), Presence::Left] {
        let playing = present(tournament, round);
        if playing.len() > 2 && rng.u8(..4) == 0 {
            let player = playing[rng.u32(..playing.len() as u32) as usize];
            tournament.set_presence(player, presence).unwrap();
        }
    }
}

fn present(tournament: &Tournament, round: usize) -> Vec<PlayerId> {
    let away = [Presence::Left, Presence::Misses(round)];
    let players = tournament.players().iter().filter(|player| !away.contains(&player.presence()));
    let mut ids: Vec<_> = players.map(|player| player.id()).collect();
    ids.sort();
    ids
}

#[test]
fn a_thousand_tournaments_are_paired_as_well_as_they_can_be() {
    let mut forced_repeats = 0;
    for seed in 0..1000 {
        let mut rng = Rng::with_seed(u64::from(seed));
        let players = if seed % 10 == 0 { rng.u32(14..=64) } else { rng.u32(2..=13) } as usize;
        let games = if rng.bool() { Games::One } else { Games::Two };
        let format = Format::swiss(players);
        let mut tournament = Tournament::new(&names(players), format, games, seed).unwrap();
        for number in 1..=format.rounds(players) {
            come_and_go(&mut tournament, number, &mut rng);
            let past = Past::of(&tournament);
            let round = pair(&mut tournament);
            if check_round(&past, &round, &present(&tournament, number), seed) {
                forced_repeats += 1;
            }
            for game in round.games() {
                tournament.enter(game.id, rng.choice(OUTCOMES)).unwrap();
            }
        }
        assert!(tournament.is_finished(), "seed {seed}");
        assert_eq!(reopened(&tournament), tournament, "seed {seed}");
        if games == Games::One && players >= 14 {
            let balances = Past::of(&tournament).balances;
            assert!(balances.values().all(|balance| balance.abs() <= 2), "seed {seed}");
        }
    }
    assert!(forced_repeats > 0, "no tournament was cramped enough to force a repeat");
}
