use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::results::Results;
use crate::{Game, GameId, Games, PlayerId};

/// Two players, of whom the first has the goats in their first game.
pub type Pair = [PlayerId; 2];

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// Counts from 1.
    pub number: usize,
    pub pairings: Vec<Pairing>,
    /// Those who have no opponent.
    pub byes: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pairing {
    /// The first has the goats in the first game.
    pub players: [PlayerId; 2],
    pub games: Vec<Game>,
}

impl Round {
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.pairings.iter().flat_map(|pairing| &pairing.games)
    }

    pub fn is_complete(&self) -> bool {
        self.games().all(|game| game.outcome.is_some())
    }
}

impl Pairing {
    pub(crate) fn new(round: usize, players: Pair, games: Games, results: &Results) -> Self {
        let game = |goats, tigers| results.game(GameId { round, goats, tigers, is_decider: false });
        let [first, second] = players;
        let games = match games {
            Games::One => vec![game(first, second)],
            Games::Two => vec![game(first, second), game(second, first)],
        };
        Self { players, games }
    }

    /// The half points that one of its players took from each game that scores and has a result.
    pub(crate) fn halves(&self, player: PlayerId) -> impl Iterator<Item = u32> {
        self.games.iter().filter(|game| !game.id.is_decider).filter_map(move |game| {
            let [goats, tigers] = game.outcome?.halves();
            Some(if game.id.goats == player { goats } else { tigers })
        })
    }
}

/// What was settled as the rounds were paired.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Schedule {
    /// A knockout's players in the order of their lots.
    pub seeds: Vec<PlayerId>,
    pub draws: Vec<Draw>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Draw {
    pub present: Vec<PlayerId>,
    /// Empty in a knockout, whose pairs follow from the seeds and the results.
    pub pairs: Vec<Pair>,
}

impl Draw {
    pub fn round(&self, number: usize, games: Games, results: &Results) -> Round {
        let paired: BTreeSet<&PlayerId> = self.pairs.iter().flatten().collect();
        let pairings = self.pairs.iter().map(|&pair| Pairing::new(number, pair, games, results));
        let byes = self.present.iter().filter(|player| !paired.contains(player));
        Round { number, pairings: pairings.collect(), byes: byes.copied().collect() }
    }
}

/// How often each two players have been paired.
pub struct Meetings(BTreeMap<Pair, u32>);

impl Meetings {
    pub fn new(draws: &[Draw]) -> Self {
        let mut counts = BTreeMap::new();
        for &[a, b] in draws.iter().flat_map(|draw| &draw.pairs) {
            *counts.entry([a.min(b), a.max(b)]).or_default() += 1;
        }
        Self(counts)
    }

    pub fn count(&self, a: PlayerId, b: PlayerId) -> u32 {
        self.0.get(&[a.min(b), a.max(b)]).copied().unwrap_or(0)
    }
}
