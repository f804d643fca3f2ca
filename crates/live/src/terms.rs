use baghchal::{Repetition, Side};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::limits::{BASE_MS, MAX_INCREMENT_MS};

/// What the host chooses. A live game always begins at the start position.
///
/// The names of the fields are part of the protocol, and of every saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Terms {
    /// In the first round. Each rematch swaps the sides.
    pub host_is_goats: bool,
    #[serde(with = "As::<DisplayFromStr>")]
    pub repetition: Repetition,
    pub clock: Option<Clock>,
}

/// Each side's time. It runs once both sides have made their first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clock {
    pub base_ms: u32,
    pub increment_ms: u32,
}

impl Default for Terms {
    fn default() -> Self {
        Self { host_is_goats: true, repetition: Repetition::default(), clock: None }
    }
}

impl Terms {
    pub fn host_side(&self) -> Side {
        if self.host_is_goats { Side::Goats } else { Side::Tigers }
    }

    pub fn is_within_limits(&self) -> bool {
        self.clock.is_none_or(|clock| {
            BASE_MS.contains(&clock.base_ms) && clock.increment_ms <= MAX_INCREMENT_MS
        })
    }
}
