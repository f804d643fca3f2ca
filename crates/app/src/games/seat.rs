//! Who plays.

use baghchal::{Level, Side};
use baghchal_records::Player;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// A person at this screen.
    Here,
    Computer(#[serde(with = "As::<DisplayFromStr>")] Level),
    /// A person elsewhere, whose moves arrive from outside.
    Away,
}

impl Seat {
    /// As links and records name it.
    pub(super) fn player(self) -> Player {
        match self {
            Self::Here | Self::Away => Player::Human,
            Self::Computer(level) => Player::Computer(level),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    pub goats: Seat,
    pub tigers: Seat,
}

impl Seats {
    pub const BOTH_HERE: Self = Self { goats: Seat::Here, tigers: Seat::Here };

    /// The person at this screen has `side`.
    pub fn against(side: Side, opponent: Seat) -> Self {
        match side {
            Side::Goats => Self { goats: Seat::Here, tigers: opponent },
            Side::Tigers => Self { goats: opponent, tigers: Seat::Here },
        }
    }

    pub fn of(self, side: Side) -> Seat {
        match side {
            Side::Goats => self.goats,
            Side::Tigers => self.tigers,
        }
    }

    /// The player's side, where just one is played here.
    pub fn own_side(self) -> Option<Side> {
        match (self.goats, self.tigers) {
            (Seat::Here, Seat::Here) => None,
            (Seat::Here, _) => Some(Side::Goats),
            (_, Seat::Here) => Some(Side::Tigers),
            _ => None,
        }
    }

    /// The side of the distant friend that the player is playing against.
    pub fn friend(self) -> Option<Side> {
        self.own_side().map(Side::opponent).filter(|&side| self.of(side) == Seat::Away)
    }

    /// The computer's side and strength.
    pub fn computer(self) -> Option<(Side, Level)> {
        match (self.goats, self.tigers) {
            (Seat::Computer(level), _) => Some((Side::Goats, level)),
            (_, Seat::Computer(level)) => Some((Side::Tigers, level)),
            _ => None,
        }
    }

    pub fn has_master(self) -> bool {
        self.computer().is_some_and(|(_, level)| level == Level::Master)
    }

    /// Whether this is somebody else's game, with neither side played here.
    pub fn is_watched(self) -> bool {
        self.goats != Seat::Here && self.tigers != Seat::Here
    }

    pub fn swapped(self) -> Self {
        Self { goats: self.tigers, tigers: self.goats }
    }

    pub(crate) fn replacing(self, old: Seat, new: Seat) -> Self {
        let replace = |seat: Seat| if seat == old { new } else { seat };
        Self { goats: replace(self.goats), tigers: replace(self.tigers) }
    }
}
