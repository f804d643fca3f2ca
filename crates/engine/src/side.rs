use core::fmt;
use core::str::FromStr;

use crate::notation::NotationError;

/// One of the two players, and the kind of piece that they move.
///
/// # Examples
/// ```
/// use baghchal::{Position, Side};
///
/// let piece = match Position::START.turn() {
///     Side::Goats => "goat",
///     Side::Tigers => "tiger",
/// };
/// assert_eq!(piece, "goat");
/// assert_eq!("tigers".parse(), Ok(Side::Goats.opponent()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The twenty goats, who move first.
    Goats,
    /// The four tigers.
    Tigers,
}

impl Side {
    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Goats => Self::Tigers,
            Self::Tigers => Self::Goats,
        }
    }
}

impl FromStr for Side {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "goats" => Ok(Self::Goats),
            "tigers" => Ok(Self::Tigers),
            _ => Err(NotationError::Side),
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Goats => "goats",
            Self::Tigers => "tigers",
        })
    }
}
