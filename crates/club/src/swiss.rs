//! A Swiss round is the complete pairing that costs least. In order of importance, it avoids:
//!
//! 1. a second bye, while somebody who is present has had none;
//! 2. a repeated pairing;
//! 3. with one game a pairing, a player having one side three times more than the other;
//! 4. differences of score, by their squares, with the bye standing at the lowest score;
//! 5. pairing two players who are due the same side.

use std::cmp::Reverse;

use crate::round::{Meetings, Pair};
use crate::standings::scores;
use crate::{Games, PlayerId, Tournament, lot};

/// The bits given to each aim, which are enough for its sum over a whole round.
const SIDES: u32 = 20;
const SCORES: u32 = 32;
const LOPSIDED: u32 = 10;
const REPEATS: u32 = 20;

struct Entrant {
    id: PlayerId,
    halves: u32,
    byes: usize,
    /// How many more pairings they began with the goats than with the tigers.
    balance: i32,
    had_goats_last: bool,
}

#[derive(Default)]
struct Cost {
    byes: usize,
    repeats: u32,
    is_lopsided: bool,
    score_gap: u32,
    side_clash: u32,
}

impl Cost {
    fn weight(&self) -> i128 {
        let mut weight = self.byes as i128;
        weight = (weight << REPEATS) + i128::from(self.repeats);
        weight = (weight << LOPSIDED) + i128::from(self.is_lopsided);
        weight = (weight << SCORES) + i128::from(self.score_gap).pow(2);
        (weight << SIDES) + i128::from(self.side_clash)
    }
}

/// The pairs, with the leaders first. At least two players must be present.
pub fn pair(tournament: &Tournament, present: &[PlayerId]) -> Vec<Pair> {
    let entrants = entrants(tournament, present);
    let meetings = Meetings::new(tournament.draws());
    let lowest = entrants.iter().map(|entrant| entrant.halves).min().unwrap_or(0);

    // With an odd number, one more seat stands for the bye.
    let seats = entrants.len().next_multiple_of(2);
    let mut costs = vec![0; seats * seats];
    for (i, a) in entrants.iter().enumerate() {
        for j in i + 1..seats {
            let cost = match entrants.get(j) {
                Some(b) => cost(a, b, &meetings, tournament.games),
                None => Cost { byes: a.byes, score_gap: a.halves - lowest, ..Cost::default() },
            };
            costs[i * seats + j] = cost.weight();
            costs[j * seats + i] = cost.weight();
        }
    }
    let mates = integer_blossom::min_weight_perfect_matching(&costs, seats);
    let pairs = mates.into_iter().enumerate().filter(|&(i, j)| i < j && j < entrants.len());
    pairs.map(|(i, j)| with_sides(&entrants[i], &entrants[j])).collect()
}

fn entrants(tournament: &Tournament, present: &[PlayerId]) -> Vec<Entrant> {
    let rounds = tournament.rounds();
    let scores = scores(tournament, &rounds);
    let entrant = |&id: &PlayerId| {
        let pairs = tournament.draws().iter().flat_map(|draw| &draw.pairs);
        let own = pairs.filter(|pair| pair.contains(&id));
        let sides: Vec<i32> = own.map(|pair| if pair[0] == id { 1 } else { -1 }).collect();
        Entrant {
            id,
            halves: scores[&id].halves,
            byes: rounds.iter().filter(|round| round.byes.contains(&id)).count(),
            balance: sides.iter().sum(),
            had_goats_last: sides.last() == Some(&1),
        }
    };
    let mut entrants: Vec<Entrant> = present.iter().map(entrant).collect();
    // The order decides between pairings that cost the same.
    let lot = |id: PlayerId| lot::draw(tournament.seed, [rounds.len() as u32, id.0]);
    entrants.sort_by_key(|entrant| (Reverse(entrant.halves), lot(entrant.id)));
    entrants
}

fn cost(a: &Entrant, b: &Entrant, meetings: &Meetings, games: Games) -> Cost {
    // When both are due the same side, the one who is less so goes without.
    let side_clash = if a.balance * b.balance > 0 {
        a.balance.unsigned_abs().min(b.balance.unsigned_abs())
    } else {
        0
    };
    Cost {
        byes: 0,
        repeats: meetings.count(a.id, b.id),
        is_lopsided: games == Games::One && side_clash >= 2,
        score_gap: a.halves.abs_diff(b.halves),
        side_clash,
    }
}

fn with_sides(a: &Entrant, b: &Entrant) -> Pair {
    if (a.balance, a.had_goats_last) <= (b.balance, b.had_goats_last) {
        [a.id, b.id]
    } else {
        [b.id, a.id]
    }
}
