//! A value, refined by how many goats a draw costs.

use std::fmt;
use std::str::FromStr;

use baghchal::{Side, Value};

/// The result of best play, in the tigers' rising order of liking. The goats want the reverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    GoatsWin,
    /// With this many goats taken in all.
    Draw(u8),
    TigersWin,
}

impl Grade {
    pub const ALL: [Self; 7] = [
        Self::GoatsWin,
        Self::Draw(0),
        Self::Draw(1),
        Self::Draw(2),
        Self::Draw(3),
        Self::Draw(4),
        Self::TigersWin,
    ];

    /// The highest grade that a position with this value for the side to move can have.
    pub fn at_most(value: Value, turn: Side) -> Self {
        let for_goats = if turn == Side::Goats { value } else { -value };
        match for_goats {
            Value::Win => Self::GoatsWin,
            Value::Draw => Self::Draw(4),
            _ => Self::TigersWin,
        }
    }

    /// The value for the side to move.
    pub fn value(self, turn: Side) -> Value {
        let for_goats = match self {
            Self::GoatsWin => Value::Win,
            Self::Draw(_) => Value::Draw,
            Self::TigersWin => Value::Loss,
        };
        if turn == Side::Goats { for_goats } else { -for_goats }
    }

    pub fn is_worse_for(self, side: Side, than: Self) -> bool {
        if side == Side::Goats { self > than } else { self < than }
    }

    /// Its place in [`Self::ALL`].
    pub const fn index(self) -> u8 {
        match self {
            Self::GoatsWin => 0,
            Self::Draw(taken) => taken + 1,
            Self::TigersWin => 6,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GoatsWin => f.write_str("G"),
            Self::Draw(taken) => write!(f, "{taken}"),
            Self::TigersWin => f.write_str("T"),
        }
    }
}

impl FromStr for Grade {
    type Err = NoGrade;

    fn from_str(text: &str) -> Result<Self, NoGrade> {
        Self::ALL.into_iter().find(|grade| grade.to_string() == text).ok_or(NoGrade)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a grade is G, T or a number of goats from 0 to 4")]
pub struct NoGrade;
