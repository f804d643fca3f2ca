//! A knockout's rounds are worked out afresh from its seeds and results, so a correction carries
//! through by itself.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::round::{Pair, Schedule};
use crate::{GameId, Games, Outcome, Pairing, PlayerId, Round, Tournament, lot};

#[derive(Clone, Copy)]
enum Seat {
    Empty,
    /// Waits for the result of an earlier pairing.
    Undecided,
    Taken(PlayerId),
}

pub struct Bracket {
    pub rounds: Vec<Round>,
    /// How many rounds each player in it has come through.
    pub survived: BTreeMap<PlayerId, usize>,
}

impl Bracket {
    pub fn new(tournament: &Tournament, schedule: &Schedule) -> Self {
        let mut seats = first_seats(&schedule.seeds);
        let mut rounds = Vec::new();
        let mut survived: BTreeMap<_, _> = schedule.seeds.iter().map(|&id| (id, 0)).collect();
        for (number, draw) in (1..).zip(&schedule.draws) {
            let mut round = Round { number, pairings: Vec::new(), byes: Vec::new() };
            let winner =
                |two: &[Seat]| meet(tournament, [two[0], two[1]], &draw.present, &mut round);
            seats = seats.chunks_exact(2).map(winner).collect();
            for seat in &seats {
                if let Seat::Taken(id) = seat {
                    survived.insert(*id, number);
                }
            }
            rounds.push(round);
        }
        // A latecomer is the last seed, and so takes a new board without moving the others.
        if let Some(first) = rounds.first_mut() {
            let seed = |id| schedule.seeds.iter().position(|&seeded| seeded == id);
            first
                .pairings
                .sort_by_cached_key(|pairing| pairing.players.map(seed).into_iter().max());
        }
        Self { rounds, survived }
    }

    pub fn is_still_in(&self, player: PlayerId) -> bool {
        self.survived.get(&player) == Some(&self.rounds.len())
    }
}

/// The first seed faces the last, and so on, which spreads the byes over the bracket.
fn first_seats(seeds: &[PlayerId]) -> Vec<Seat> {
    let mut order = vec![0];
    while order.len() < seeds.len() {
        let last = order.len() * 2 - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order
        .into_iter()
        .map(|seed| seeds.get(seed).map_or(Seat::Empty, |&id| Seat::Taken(id)))
        .collect()
}

/// Adds the pairing or the bye of two neighbouring seats to the round, and says who goes on.
fn meet(
    tournament: &Tournament,
    seats: [Seat; 2],
    present: &[PlayerId],
    round: &mut Round,
) -> Seat {
    let mut players = match seats {
        [Seat::Undecided, _] | [_, Seat::Undecided] => return Seat::Undecided,
        [Seat::Empty, Seat::Empty] => return Seat::Empty,
        [Seat::Taken(id), Seat::Empty] | [Seat::Empty, Seat::Taken(id)] => vec![id],
        [Seat::Taken(a), Seat::Taken(b)] => vec![a, b],
    };
    // Somebody who has a bye need not be there for it.
    if players.len() == 2 {
        players.retain(|id| present.contains(id));
    }
    match players[..] {
        [a, b] => {
            let sides = by_lot(tournament, [a, b], round.number, false);
            let mut pairing =
                Pairing::new(round.number, sides, tournament.games, &tournament.results);
            let winner = decide(tournament, &mut pairing, round.number);
            round.pairings.push(pairing);
            winner.map_or(Seat::Undecided, Seat::Taken)
        }
        [id] => {
            round.byes.push(id);
            Seat::Taken(id)
        }
        _ => Seat::Empty,
    }
}

/// The winner, if there is one yet. A level pairing gains its deciding game.
fn decide(tournament: &Tournament, pairing: &mut Pairing, round: usize) -> Option<PlayerId> {
    if pairing.games.iter().any(|game| game.outcome.is_none()) {
        return None;
    }
    let [a, b] = pairing.players;
    match pairing.halves(a).sum::<u32>().cmp(&pairing.halves(b).sum()) {
        Ordering::Greater => return Some(a),
        Ordering::Less => return Some(b),
        Ordering::Equal => {}
    }
    let [goats, tigers] = match tournament.games {
        Games::One => [b, a],
        Games::Two => by_lot(tournament, [a, b], round, true),
    };
    let decider = tournament.results.game(GameId { round, goats, tigers, is_decider: true });
    pairing.games.push(decider);
    match decider.outcome? {
        Outcome::GoatsWin | Outcome::Draw => Some(goats),
        Outcome::TigersWin => Some(tigers),
    }
}

fn by_lot(tournament: &Tournament, mut pair: Pair, round: usize, is_decider: bool) -> Pair {
    pair.sort_by_key(|id| lot::draw(tournament.seed, [round as u32, is_decider.into(), id.0]));
    pair
}
