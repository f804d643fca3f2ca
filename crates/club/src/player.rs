use serde::{Deserialize, Serialize};

use crate::revised::Revised;

/// Stays the same when a player is renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub(crate) u32);

/// Whether a player is to be paired. In a knockout, the opponent of one who is away goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Playing,
    /// Misses the round with this number, and plays again after it.
    Misses(usize),
    /// Keeps their results and their place in the standings.
    Left,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub(crate) id: PlayerId,
    /// The place in the order of entry.
    pub(crate) number: usize,
    pub(crate) name: Revised<String>,
    pub(crate) presence: Revised<Presence>,
}

impl Player {
    pub fn id(&self) -> PlayerId {
        self.id
    }

    pub fn name(&self) -> &str {
        self.name.get()
    }

    pub fn presence(&self) -> Presence {
        *self.presence.get()
    }

    pub(crate) fn attends(&self, round: usize) -> bool {
        ![Presence::Left, Presence::Misses(round)].contains(&self.presence())
    }
}
