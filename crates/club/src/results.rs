use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// How a game ended. One who does not turn up for a game that is paired loses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outcome {
    #[serde(rename = "1-0")]
    GoatsWin,
    #[serde(rename = "0-1")]
    TigersWin,
    #[serde(rename = "1/2-1/2")]
    Draw,
}

impl Outcome {
    /// The half points of the goats and of the tigers.
    pub(crate) fn halves(self) -> [u32; 2] {
        match self {
            Self::GoatsWin => [2, 0],
            Self::TigersWin => [0, 2],
            Self::Draw => [1, 1],
        }
    }
}

/// A game is known by who plays it, so a result can never pass to other players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameId {
    /// Counts from 1.
    pub round: usize,
    pub goats: PlayerId,
    pub tigers: PlayerId,
    /// It decides a level knockout pairing, and scores no points.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_decider: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    pub id: GameId,
    pub outcome: Option<Outcome>,
    /// Two tabs entered different results. One stands until the organiser enters it again.
    pub is_disputed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Entry {
    game: GameId,
    revision: u32,
    outcome: Option<Outcome>,
}

/// Every result that was ever entered. A correction is a further entry, so a merge is a union.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results(BTreeSet<Entry>);

impl Results {
    pub fn game(&self, id: GameId) -> Game {
        let mut entries = self.latest_first(id);
        let latest = entries.next();
        let is_disputed = latest.zip(entries.next()).is_some_and(|(a, b)| a.revision == b.revision);
        Game { id, outcome: latest.and_then(|entry| entry.outcome), is_disputed }
    }

    pub fn enter(&mut self, game: GameId, outcome: Option<Outcome>) {
        let last = self.latest_first(game).next().map_or(0, |entry| entry.revision);
        self.0.insert(Entry { game, revision: last.saturating_add(1), outcome });
    }

    pub fn ids(&self) -> BTreeSet<GameId> {
        self.0.iter().map(|entry| entry.game).collect()
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    fn latest_first(&self, game: GameId) -> impl Iterator<Item = &Entry> {
        let first = Entry { game, revision: 0, outcome: None };
        let last = Entry { game, revision: u32::MAX, outcome: Some(Outcome::Draw) };
        self.0.range(first..=last).rev()
    }
}
