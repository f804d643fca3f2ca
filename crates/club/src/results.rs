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
    /// Two tabs entered different results, or the game's end changed on the phones. One stands until
    /// the organiser enters it again.
    pub is_disputed: bool,
    /// Its result came from the players' phones, and not from the organiser.
    pub is_reported: bool,
    /// How often the organiser has cleared a result that the phones had reported, which asks for
    /// the game to be played again.
    pub replays: usize,
}

impl Game {
    /// Whether this result from the phones would be news. The organiser's word is final.
    pub fn takes_report(&self, outcome: Outcome) -> bool {
        match self.outcome {
            None => true,
            Some(known) => self.is_reported && !self.is_disputed && known != outcome,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Entry {
    game: GameId,
    revision: u32,
    /// A report shares the revision of the clearing before it, so the organiser's next word comes
    /// after it in any tab.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_reported: bool,
    outcome: Option<Outcome>,
}

/// Every result that was ever entered. A correction is a further entry, so a merge is a union.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results(BTreeSet<Entry>);

impl Results {
    pub fn game(&self, id: GameId) -> Game {
        let mut entries = self.latest_first(id);
        let latest = entries.next();
        let are_level =
            |(a, b): (&Entry, &Entry)| (a.revision, a.is_reported) == (b.revision, b.is_reported);
        let since_clearing = self.latest_first(id).skip_while(|entry| entry.outcome.is_some());
        let cleared_reports = since_clearing.filter(|entry| entry.is_reported);
        Game {
            id,
            outcome: latest.and_then(|entry| entry.outcome),
            is_disputed: latest.zip(entries.next()).is_some_and(are_level),
            is_reported: latest.is_some_and(|entry| entry.is_reported),
            replays: cleared_reports.count(),
        }
    }

    pub fn enter(&mut self, game: GameId, outcome: Option<Outcome>) {
        let revision = self.revision(game).saturating_add(1);
        self.0.insert(Entry { game, revision, is_reported: false, outcome });
    }

    pub fn report(&mut self, game: GameId, outcome: Outcome) {
        let revision = self.revision(game);
        self.0.insert(Entry { game, revision, is_reported: true, outcome: Some(outcome) });
    }

    pub fn ids(&self) -> BTreeSet<GameId> {
        self.0.iter().map(|entry| entry.game).collect()
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    fn revision(&self, game: GameId) -> u32 {
        self.latest_first(game).next().map_or(0, |entry| entry.revision)
    }

    fn latest_first(&self, game: GameId) -> impl Iterator<Item = &Entry> {
        let first = Entry { game, revision: 0, is_reported: false, outcome: None };
        let last =
            Entry { game, revision: u32::MAX, is_reported: true, outcome: Some(Outcome::Draw) };
        self.0.range(first..=last).rev()
    }
}
