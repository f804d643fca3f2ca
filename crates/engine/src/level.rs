use core::fmt;
use core::str::FromStr;

use crate::notation::NotationError;

/// How well the computer plays, from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Looks two moves ahead, and is sometimes careless.
    Easy,
    /// Looks four moves ahead.
    Normal,
    /// Looks as far ahead as a second allows.
    Hard,
    /// Plays from the game's solution. It needs [`Knowledge`](crate::Knowledge).
    Master,
}

impl Level {
    const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }
}

impl FromStr for Level {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        [Self::Easy, Self::Normal, Self::Hard, Self::Master]
            .into_iter()
            .find(|level| level.name() == text)
            .ok_or(NotationError::Level)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
