//! How a game ended.

use baghchal::{Outcome, Side};
use baghchal_records::{End, GameResult};
use serde::{Deserialize, Serialize};

use super::names::{OutcomeName, SideName};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    OnBoard(#[serde(with = "OutcomeName")] Outcome),
    /// This side gave up.
    Resigned(#[serde(with = "SideName")] Side),
    /// This side's clock ran out.
    OutOfTime(#[serde(with = "SideName")] Side),
    Agreed,
    /// This side stopped moving in a live game without a clock, and the other claimed the win.
    Abandoned(#[serde(with = "SideName")] Side),
}

/// How a game ended for the player, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayerResult {
    Loss,
    Draw,
    Win,
}

/// What a chapter's closing game, or an endgame for practice, asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    /// What is saved once it is passed.
    pub token: String,
    /// The worst result that passes.
    pub least: PlayerResult,
}

impl Ending {
    /// The ending that a link or a record declares. Unless it says how, a win is by resignation.
    pub(super) fn declared(result: GameResult, end: Option<End>) -> Option<Self> {
        match result {
            GameResult::Won(side) if end == Some(End::Time) => {
                Some(Self::OutOfTime(side.opponent()))
            }
            GameResult::Won(side) => Some(Self::Resigned(side.opponent())),
            GameResult::Drawn => Some(Self::Agreed),
            _ => None,
        }
    }

    /// How it came about, as links and records say it, unless the moves show that.
    pub(super) fn off_board(self) -> Option<End> {
        match self {
            Self::OnBoard(_) => None,
            Self::Resigned(_) => Some(End::Resignation),
            Self::OutOfTime(_) | Self::Abandoned(_) => Some(End::Time),
            Self::Agreed => Some(End::Agreement),
        }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::OnBoard(outcome) => outcome.winner(),
            Self::Resigned(loser) | Self::OutOfTime(loser) | Self::Abandoned(loser) => {
                Some(loser.opponent())
            }
            Self::Agreed => None,
        }
    }

    pub fn result(self) -> GameResult {
        self.winner().map_or(GameResult::Drawn, GameResult::Won)
    }

    pub fn is_on_board(self) -> bool {
        matches!(self, Self::OnBoard(_))
    }
}
