//! Who plays a side.

use std::fmt;

use baghchal::Level;

use crate::characters::excerpt;
use crate::error::Error;

/// Who plays a side. Displays as in a link: `human`, `hard` or `rung3`.
///
/// ```
/// use baghchal_records::{Player, SharedGame};
///
/// let shared = SharedGame::parse("#tigers=rung3")?.expect("it is a link");
/// let rung = match shared.link.tigers {
///     Player::Human => None,
///     Player::Computer(level) => Some(level.number()),
/// };
/// assert_eq!(rung, Some(3));
/// # Ok::<(), baghchal_records::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// A person.
    #[default]
    Human,
    /// The computer, at a level.
    Computer(Level),
}

impl Player {
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        match text.trim_ascii().to_ascii_lowercase().as_str() {
            "human" => Ok(Self::Human),
            name => name.parse().map(Self::Computer).map_err(|_| Error::Player(excerpt(text))),
        }
    }

    pub(crate) fn is_computer(self) -> bool {
        self != Self::Human
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}
