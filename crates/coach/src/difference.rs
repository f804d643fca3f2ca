//! What is true after a mistake and false after a better move, or the other way round.

use baghchal::{Move, Position};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::board::{Points, holes, penned, trapped};

/// How many turns of each side a player can be asked to see ahead.
pub const NEAR_TURNS: u8 = 4;

/// A better move than the one played, and what sets the two apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    #[serde(with = "As::<DisplayFromStr>")]
    pub better: Move,
    pub contrast: Contrast,
    /// The moves after `better` that show it, if any are needed.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub line: Vec<Move>,
}

/// Something that one side gets after just one of two moves. If that side made the mistake, it has
/// missed this. Otherwise the mistake allows it.
///
/// Turns are those of the side that gains, and include the compared move if that is its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contrast {
    /// The goats force the trap of all four tigers within `turns`. After the other move they
    /// cannot, in as many turns or in four.
    Trap { turns: u8 },
    /// The tigers force the capture of `goats` within `turns`. After the other move they force just
    /// one fewer: in as many turns if it is deep, and otherwise in a turn more or in four.
    Captures { goats: u8, turns: u8, tactic: Tactic },
    /// The goats have more of these, among them those on the explanation's points: at once after
    /// their own move, and with a safe reply after the tigers'. `is_new` unless they had them
    /// before their move.
    Asset { asset: Asset, is_new: bool },
    /// By safe moves, the goats can make sure of having `count` of these after `turns`. After the
    /// other move they can stay safe but not do that, in as many turns or in four.
    Grip { asset: Asset, count: u8, turns: u8 },
    /// The tigers can leave the goats just `few` safe moves. After the other move at least two more
    /// are left.
    SafeMoves { few: u8 },
    /// The goats can leave the tigers just `few` moves, by a safe move if it is a reply. After the
    /// other move at least two more are left.
    Room { few: u8 },
    /// None of these, so only the two lines of best play show it.
    Deep,
}

impl Contrast {
    /// Whether it lies more than four turns ahead. Both moves then have a line to watch.
    pub fn is_deep(self) -> bool {
        match self {
            Self::Trap { turns } | Self::Captures { turns, .. } => turns > NEAR_TURNS,
            _ => self == Self::Deep,
        }
    }
}

/// What the goats face just before the last capture of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tactic {
    /// Two or more goats are in danger.
    DoubleThreat,
    /// No goat is in danger, but they have no safe move.
    Squeeze,
    Other,
}

/// A lasting gain of the goats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Asset {
    /// A tiger that can reach five points or fewer.
    PennedTiger,
    /// An empty point that no tiger can reach.
    Hole,
    /// A tiger that cannot move.
    TrappedTiger,
}

impl Asset {
    /// The most telling first.
    pub(crate) const ALL: [Self; 3] = [Self::PennedTiger, Self::Hole, Self::TrappedTiger];

    pub(crate) fn points(self, position: &Position) -> Points {
        match self {
            Self::PennedTiger => penned(position),
            Self::Hole => holes(position),
            Self::TrappedTiger => trapped(position),
        }
    }
}
