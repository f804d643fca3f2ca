use std::fmt;
use std::ops::Neg;
use std::str::FromStr;

use anyhow::Context;
use baghchal::internals::TablebaseValue;

/// The result of best play for the side to move, with no draw rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Loss,
    Draw,
    Win,
}

impl From<TablebaseValue> for Value {
    fn from(stored: TablebaseValue) -> Self {
        match stored.sign() {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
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

impl FromStr for Value {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let named = [Self::Loss, Self::Draw, Self::Win].into_iter().find(|value| value.to_string() == text);
        named.context("a value is win, draw or loss")
    }
}
