//! The running score of a game and its rematches.

use baghchal::Side;
use serde::{Deserialize, Serialize};

/// The wins of whoever has each side now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub goats: u32,
    pub tigers: u32,
    /// Whether the players have other sides than in their first game.
    pub is_swapped: bool,
}

impl Series {
    pub(super) fn won_by(self, winner: Option<Side>) -> Self {
        let won = |side: Side| u32::from(winner == Some(side));
        let goats = self.goats.saturating_add(won(Side::Goats));
        Self { goats, tigers: self.tigers.saturating_add(won(Side::Tigers)), ..self }
    }

    pub(crate) fn swapped(self) -> Self {
        Self { goats: self.tigers, tigers: self.goats, is_swapped: !self.is_swapped }
    }
}
