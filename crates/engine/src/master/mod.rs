use alloc::borrow::Cow;

use crate::search::{Budget, Heuristic, Search, Table};
use crate::{Game, Report};

/// Master's data.
pub struct Knowledge;

/// Why bytes are not Master's data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KnowledgeError {
    /// The bytes are cut short or altered.
    #[error("Master's data is damaged")]
    Damaged,
}

impl Knowledge {
    /// Checks and opens the data.
    ///
    /// # Errors
    /// If it is damaged. No data is published yet, so all is refused.
    pub fn from_bytes(_bytes: Cow<'static, [u8]>) -> Result<Self, KnowledgeError> {
        Err(KnowledgeError::Damaged)
    }
}

impl crate::engine::Expert for Knowledge {
    fn choose<'a>(&mut self, game: &Game, table: &'a mut Table, budget: Budget<'a>, _: &mut fastrand::Rng) -> Report {
        Search::new(game, Heuristic { selective: true }, table, budget).deepen(&mut game.legal_moves())
    }
}
