use core::fmt;
use core::ops::Neg;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unknown {
    /// [`Engine::set_knowledge`](crate::Engine::set_knowledge) has not been called.
    #[error("Master's data is not loaded")]
    NoKnowledge,
    /// The data has format version 1, which gives only estimates while goats are being placed.
    #[error("this version of Master's data gives no exact values while goats are being placed")]
    OldKnowledge,
    /// The host stopped the search. Asked again, it goes on from where it was.
    #[error("the value is not known yet")]
    Stopped,
    /// A part of the data that passed its checksum cannot be read.
    #[error("Master's data is damaged")]
    Damaged,
}
