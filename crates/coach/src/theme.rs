//! The ideas that puzzles and the course's exercises show.

use std::fmt;

use baghchal::Side;
use serde::{Deserialize, Serialize};

/// The ideas that win games, in the order in which the course teaches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Theme {
    Edges,
    Wall,
    Holes,
    Placements,
    Sacrifice,
    Trap,
    Spread,
    Double,
    Break,
    Free,
    Squeeze,
}

impl Theme {
    pub const FOR_GOATS: [Self; 6] =
        [Self::Edges, Self::Wall, Self::Holes, Self::Placements, Self::Sacrifice, Self::Trap];
    pub const FOR_TIGERS: [Self; 5] =
        [Self::Spread, Self::Double, Self::Break, Self::Free, Self::Squeeze];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::FOR_GOATS.into_iter().chain(Self::FOR_TIGERS)
    }

    /// The side whose idea it is.
    pub fn side(self) -> Side {
        if Self::FOR_GOATS.contains(&self) { Side::Goats } else { Side::Tigers }
    }

    /// The name in the data.
    pub fn name(self) -> &'static str {
        match self {
            Self::Edges => "edges",
            Self::Wall => "wall",
            Self::Holes => "holes",
            Self::Placements => "placements",
            Self::Sacrifice => "sacrifice",
            Self::Trap => "trap",
            Self::Spread => "spread",
            Self::Double => "double",
            Self::Break => "break",
            Self::Free => "free",
            Self::Squeeze => "squeeze",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|theme| theme.name() == name)
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
