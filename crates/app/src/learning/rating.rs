//! The player's ratings, by Glicko-2. They are worked out from the saved results, so that merging
//! counts none twice.

use std::fmt;
use std::str::FromStr;

use baghchal::Level;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::games::{GameId, PlayerResult};
use crate::time::Time;

/// How unsure an opponent's or a puzzle's own rating is.
const OPPONENT_DEVIATION: f64 = 60.0;
/// A rating that is less sure than this is shown as provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// No run of losses takes a rating below this.
const LOWEST: f64 = 100.0;
/// Each stretch of this length without a result makes a rating less sure.
const IDLE_PERIOD_MS: u64 = 3 * 86_400_000;
/// After this many, a rating is as unsure as a new one.
const MOST_IDLE_PERIODS: u64 = 1200;

/// A result that counts towards a rating. It never changes once it is saved.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rated {
    /// Puts the results in order. It is the time, unless the clock has been set back.
    pub at: u64,
    #[serde(with = "As::<DisplayFromStr>")]
    pub of: RatedFor,
    /// The opponent's or the puzzle's rating.
    pub against: u16,
    pub result: PlayerResult,
}

/// What a result was earned in. Each is rated once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RatedFor {
    /// The id that a game shares with its copies.
    Game(GameId),
    /// The FEN that a puzzle starts from.
    Puzzle(String),
}

impl fmt::Display for RatedFor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(id) => write!(f, "game {id}"),
            Self::Puzzle(fen) => write!(f, "puzzle {fen}"),
        }
    }
}

impl FromStr for RatedFor {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once(' ') {
            Some(("game", id)) => id.parse().map(Self::Game).map_err(|_| "not a game's id"),
            Some(("puzzle", fen)) => Ok(Self::Puzzle(fen.into())),
            _ => Err("neither a game nor a puzzle"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Ratings {
    pub games: Rating,
    pub puzzles: Rating,
}

impl Ratings {
    pub(crate) fn of(mut results: Vec<&Rated>) -> Self {
        results.sort();
        let mut ratings = Self { games: Rating::new(), puzzles: Rating::new() };
        for rated in results {
            match rated.of {
                RatedFor::Game(_) => ratings.games.add(rated),
                RatedFor::Puzzle(_) => ratings.puzzles.add(rated),
            }
        }
        ratings
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// The rating at the start, and after each result.
    pub history: Vec<u16>,
    latest: Glicko2Rating,
    /// When the latest result was earned.
    latest_at: Option<u64>,
}

impl Rating {
    fn new() -> Self {
        let start = Level::Easy.rating();
        let latest = Glicko2Rating { rating: start.into(), ..Glicko2Rating::new() };
        Self { history: vec![start], latest, latest_at: None }
    }

    fn add(&mut self, rated: &Rated) {
        let opponent = Glicko2Rating {
            rating: rated.against.into(),
            deviation: OPPONENT_DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = match rated.result {
            PlayerResult::Win => Outcomes::WIN,
            PlayerResult::Draw => Outcomes::DRAW,
            PlayerResult::Loss => Outcomes::LOSS,
        };
        let (player, _) = glicko2(&self.at(rated.at), &opponent, &outcome, &Glicko2Config::new());
        self.latest = Glicko2Rating { rating: player.rating.max(LOWEST), ..player };
        self.latest_at = Some(rated.at);
        self.history.push(self.latest.rating.round() as u16);
    }

    /// The rating as it stands at a later time, when it is less sure.
    fn at(&self, ms: u64) -> Glicko2Rating {
        let idle_ms = self.latest_at.map_or(0, |latest| ms.saturating_sub(latest));
        let periods = (idle_ms / IDLE_PERIOD_MS).min(MOST_IDLE_PERIODS);
        (0..periods).fold(self.latest, |rating, _| decay_deviation(&rating))
    }

    pub fn is_provisional(&self, now: Time) -> bool {
        self.at(now.ms).deviation > SETTLED_DEVIATION
    }

    pub fn value(&self) -> u16 {
        self.history[self.results()]
    }

    pub fn results(&self) -> usize {
        self.history.len() - 1
    }

    /// What the latest result changed.
    pub fn change(&self) -> i32 {
        let before = self.history[self.results().saturating_sub(1)];
        i32::from(self.value()) - i32::from(before)
    }
}
