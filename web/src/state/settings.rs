//! The player's choices.

use baghchal::{Game, Level, Position, Repetition, Side};
use baghchal_records::{Link, Player};

use crate::text::Language;

pub const LEVELS: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Master];

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct Settings {
    /// What the title screen offers.
    pub setup: Setup,
    pub effects: bool,
    pub music: bool,
    /// From 0 to 100.
    pub volume: u8,
    pub theme: Theme,
    pub language: Language,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            setup: Setup { with_friend: false, side: Side::Goats, level: Level::Easy, repetition: Repetition::Draw },
            effects: true,
            music: false,
            volume: 70,
            theme: Theme::Brass,
            language: Language::English,
        }
    }
}

/// The terms of a new game. The side and level are remembered while playing a friend.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct Setup {
    pub with_friend: bool,
    pub side: Side,
    pub level: Level,
    pub repetition: Repetition,
}

impl Setup {
    pub fn link(self) -> Link {
        let player =
            |side| if self.with_friend || side == self.side { Player::Human } else { Player::Computer(self.level) };
        Link {
            game: Game::new(Position::START, self.repetition),
            goats: player(Side::Goats),
            tigers: player(Side::Tigers),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum Theme {
    Brass,
    Stone,
    Paper,
    Contrast,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Brass, Self::Stone, Self::Paper, Self::Contrast];

    /// The name in the styles and in storage.
    pub fn name(self) -> &'static str {
        ["brass", "stone", "paper", "contrast"][self as usize]
    }
}
