//! The player's ratings, by Glicko-2. They are worked out from the saved results, so that merging counts none twice.

use baghchal::Rung;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::collections::sorted;
use crate::games::PlayerResult;

/// How unsure an opponent's or a puzzle's own rating is.
const OPPONENT_DEVIATION: f64 = 60.0;
/// A rating that is less sure than this is shown as provisional.
const SETTLED_DEVIATION: f64 = 110.0;

/// A result that counts towards a rating. It never changes once it is saved.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rated {
    /// Puts the results in order. It is the time, unless the clock has been set back since an earlier one.
    pub at: u64,
    /// `game ID` or `puzzle FEN`. Each is rated once.
    pub of: String,
    /// The opponent's or the puzzle's rating.
    pub against: u16,
    pub result: PlayerResult,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The rating at the start, and after each result.
    pub history: Vec<u16>,
    pub is_provisional: bool,
}

impl Rating {
    pub(crate) fn of(results: &mut dyn Iterator<Item = &Rated>) -> Self {
        let mut player = Glicko2Rating { rating: Rung::ALL[1].rating().into(), ..Glicko2Rating::new() };
        let mut history = vec![player.rating as u16];
        for rated in sorted(results) {
            let opponent =
                Glicko2Rating { rating: rated.against.into(), deviation: OPPONENT_DEVIATION, ..Glicko2Rating::new() };
            let outcome = match rated.result {
                PlayerResult::Win => Outcomes::WIN,
                PlayerResult::Draw => Outcomes::DRAW,
                PlayerResult::Loss => Outcomes::LOSS,
            };
            player = glicko2(&player, &opponent, &outcome, &Glicko2Config::new()).0;
            history.push((player.rating + 0.5) as u16);
        }
        Self { history, is_provisional: player.deviation > SETTLED_DEVIATION }
    }

    pub fn value(&self) -> u16 {
        self.history[self.results()]
    }

    pub fn results(&self) -> usize {
        self.history.len() - 1
    }

    /// What the latest result changed.
    pub fn change(&self) -> i32 {
        i32::from(self.value()) - i32::from(self.history[self.results().saturating_sub(1)])
    }
}
