use core::fmt;
use core::str::FromStr;

use crate::notation::NotationError;

/// How well the computer plays: one of the ten rungs of a ladder, from weakest to strongest.
///
/// Four of them have names. The other six are limited by depth and nodes, and never by time, so
/// they play alike on every device.
///
/// # Examples
/// ```
/// use baghchal::Level;
///
/// let hard: Level = "rung9".parse()?;
/// assert_eq!((hard, hard.to_string()), (Level::Hard, "hard".to_owned()));
///
/// let below = Level::new(hard.number() - 1).expect("there are ten");
/// assert_eq!((below.is_named(), below.to_string()), (false, "rung8".to_owned()));
/// assert!(below.rating() < hard.rating());
/// # Ok::<(), baghchal::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// The first rung, for someone who has just learnt the rules.
    Rung1 = 1,
    /// The second rung. It looks two moves ahead, and is sometimes careless.
    Easy,
    /// The third rung.
    Rung3,
    /// The fourth rung.
    Rung4,
    /// The fifth rung. It looks four moves ahead.
    Normal,
    /// The sixth rung.
    Rung6,
    /// The seventh rung.
    Rung7,
    /// The eighth rung.
    Rung8,
    /// The ninth rung. It looks as far ahead as a second allows.
    Hard,
    /// The tenth rung. It plays from the game's solution, and needs
    /// [`Knowledge`](crate::Knowledge).
    Master,
}

/// What `solver measure ladder` derives from its games, in which Hard plays at its own limits.
const RATINGS: [u16; 10] = [500, 660, 830, 1000, 1160, 1380, 1610, 1820, 1910, 2030];

impl Level {
    /// Every level, from the lowest.
    pub const ALL: [Self; 10] = [
        Self::Rung1,
        Self::Easy,
        Self::Rung3,
        Self::Rung4,
        Self::Normal,
        Self::Rung6,
        Self::Rung7,
        Self::Rung8,
        Self::Hard,
        Self::Master,
    ];

    /// The level on this rung, if the number is from 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=10) { Some(Self::ALL[number as usize - 1]) } else { None }
    }

    /// The number of its rung, from 1 to 10.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// Whether this is Easy, Normal, Hard or Master.
    pub const fn is_named(self) -> bool {
        self.name().is_some()
    }

    /// Its strength, from games between the levels. As in Elo's system, a lead of 400 means ten
    /// times the other's score, but the scale is this project's own. A later release may measure it
    /// again.
    pub const fn rating(self) -> u16 {
        RATINGS[self as usize - 1]
    }

    const fn name(self) -> Option<&'static str> {
        match self {
            Self::Easy => Some("easy"),
            Self::Normal => Some("normal"),
            Self::Hard => Some("hard"),
            Self::Master => Some("master"),
            _ => None,
        }
    }
}

/// Reads `easy`, `normal`, `hard`, `master`, or `rung1` to `rung10`.
impl FromStr for Level {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let level = match text.strip_prefix("rung").map(str::as_bytes) {
            Some(&[digit @ b'1'..=b'9']) => Self::new(digit - b'0'),
            Some(b"10") => Self::new(10),
            _ => Self::ALL.into_iter().find(|level| level.name() == Some(text)),
        };
        level.ok_or(NotationError::Level)
    }
}

/// Writes a named level by its name, and any other as `rung3` or the like.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(name),
            None => write!(f, "rung{}", self.number()),
        }
    }
}
