use baghchal::{Outcome, Side};
use baghchal_records::GameResult;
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
}

/// How a game ended for the player, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayerResult {
    Loss,
    Draw,
    Win,
}

/// What a game that ends a chapter of the course asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    /// What is saved once it is passed.
    pub token: String,
    /// The worst result that passes.
    pub least: PlayerResult,
}

impl Ending {
    /// A link gives only the result of a game that ended off the board, so a win reads as a resignation.
    pub fn declared(result: GameResult) -> Option<Self> {
        match result {
            GameResult::Won(side) => Some(Self::Resigned(side.opponent())),
            GameResult::Drawn => Some(Self::Agreed),
            GameResult::Unfinished => None,
        }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::OnBoard(outcome) => outcome.winner(),
            Self::Resigned(loser) | Self::OutOfTime(loser) => Some(loser.opponent()),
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
