//! Results against the computer, which outlive their games.

use baghchal::{Level, Side};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::ending::{PlayerResult, Trial};
use super::id::GameId;
use super::matches::Match;
use super::names::SideName;
use super::seat::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The game's [original](Match::original) id.
    pub game: GameId,
    #[serde(with = "As::<DisplayFromStr>")]
    pub level: Level,
    #[serde(with = "SideName")]
    pub side: Side,
    pub result: PlayerResult,
}

impl Match {
    /// Whether the player has had no hint, undo or aid.
    pub fn is_unaided(&self) -> bool {
        self.hints == 0 && self.undos == 0 && !self.aided
    }

    /// Its trial, if this game has passed it.
    pub fn passed_trial(&self) -> Option<&Trial> {
        self.trial.as_ref().filter(|trial| self.player_result() >= Some(trial.least))
    }

    /// How the game ended for the player, where just one side is played here.
    pub fn player_result(&self) -> Option<PlayerResult> {
        self.result_for(self.seats.own_side()?)
    }

    pub fn result_for(&self, side: Side) -> Option<PlayerResult> {
        Some(match self.ending()?.winner() {
            None => PlayerResult::Draw,
            Some(winner) if winner == side => PlayerResult::Win,
            Some(_) => PlayerResult::Loss,
        })
    }

    /// The score that this game has earned. Giving up before one's first move is no loss.
    pub fn score(&self) -> Option<Score> {
        let (computer, level) = self.seats.computer()?;
        let result = self.player_result()?;
        let has_moved = (0..self.played().len()).any(|index| self.seat_at(index) == Seat::Here);
        if !self.counts || !has_moved {
            return None;
        }
        Some(Score { game: self.original(), level, side: computer.opponent(), result })
    }
}
