use core::fmt;
use core::str::FromStr;

use crate::level::Level;
use crate::notation::NotationError;

/// One of the ten opponents of the ladder, from weakest to strongest. The four [`Level`]s are among them.
///
/// The other six are limited by depth and nodes, and never by time, so they play alike on every device.
///
/// # Examples
/// ```
/// use baghchal::{Level, Rung};
///
/// let hard: Rung = "rung9".parse()?;
/// assert_eq!((hard, hard.to_string()), (Level::Hard.into(), "hard".to_owned()));
///
/// let below = Rung::new(hard.number() - 1).expect("there are ten");
/// assert_eq!((below.level(), below.to_string()), (None, "rung8".to_owned()));
/// assert!(below.rating() < hard.rating());
/// # Ok::<(), baghchal::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung(u8);

/// What `solver measure ladder --nodes 300000` derives from its games.
const RATINGS: [u16; 10] = [500, 640, 820, 990, 1130, 1350, 1580, 1790, 1870, 1990];

impl Rung {
    /// Every rung, from the lowest.
    pub const ALL: [Self; 10] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9), Self(10)];

    /// The rung with this number, if it is from 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=10) { Some(Self(number)) } else { None }
    }

    /// Its number, from 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The level that this rung is, if it is one.
    pub fn level(self) -> Option<Level> {
        Some(self.nearest_level()).filter(|&level| Self::from(level) == self)
    }

    /// The level to use where only a level will do. It is Master only for Master itself.
    pub const fn nearest_level(self) -> Level {
        match self.0 {
            ..=3 => Level::Easy,
            4..=7 => Level::Normal,
            8..=9 => Level::Hard,
            10.. => Level::Master,
        }
    }

    /// Its strength, from games between the rungs. As in Elo's system, a lead of 400 means ten times the other's
    /// score, but the scale is this project's own. A later release may measure it again.
    pub const fn rating(self) -> u16 {
        RATINGS[self.0 as usize - 1]
    }
}

impl From<Level> for Rung {
    fn from(level: Level) -> Self {
        Self(match level {
            Level::Easy => 2,
            Level::Normal => 5,
            Level::Hard => 9,
            Level::Master => 10,
        })
    }
}

/// Reads `rung1` to `rung10`, or the name of a level.
impl FromStr for Rung {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rung = match text.strip_prefix("rung").map(str::as_bytes) {
            Some(&[digit @ b'1'..=b'9']) => Some(Self(digit - b'0')),
            Some(b"10") => Some(Self(10)),
            _ => text.parse::<Level>().ok().map(Self::from),
        };
        rung.ok_or(NotationError::Rung)
    }
}

/// Writes a level by its name, and any other rung as `rung3` or the like.
impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.level() {
            Some(level) => level.fmt(f),
            None => write!(f, "rung{}", self.0),
        }
    }
}
