use core::fmt;
use core::ops::Neg;
use core::str::FromStr;

use crate::notation::NotationError;

/// The result of best play for the side to move, leaving the draw rules aside. Greater is better.
///
/// # Examples
/// ```
/// use baghchal::Value;
///
/// // What is a win for one side is a loss for the other.
/// assert_eq!(-Value::Win, Value::Loss);
/// assert_eq!(Value::Draw.max(Value::Loss).to_string(), "draw");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Value {
    /// The other side can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// This side can force a win.
    Win,
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl FromStr for Value {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "loss" => Ok(Self::Loss),
            "draw" => Ok(Self::Draw),
            "win" => Ok(Self::Win),
            _ => Err(NotationError::Value),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// Why a [`Value`] is not known.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// use baghchal::{Engine, Position, Unknown};
///
/// // `clock` is any `Host`.
/// assert_eq!(Engine::new().value(&Position::START, &mut clock), Err(Unknown::NoKnowledge));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unknown {
    /// [`Engine::set_knowledge`](crate::Engine::set_knowledge) has not been called.
    #[error("Master's data is not loaded")]
    NoKnowledge,
    /// The host stopped the search. Asked again, it goes on from where it was.
    #[error("the value is not known yet")]
    Stopped,
    /// A part of the data that passed its checksum cannot be read.
    #[error("Master's data is damaged")]
    Damaged,
}
