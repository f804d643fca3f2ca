//! All that is settled before a game begins.

use baghchal::{Level, Position, Repetition, Side};
use baghchal_live::Clock;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::matches::Match;
use super::seat::{Seat, Seats};
use crate::storage::Saved;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Computer,
    /// Two people at this screen.
    Here,
    Live,
    ByLink,
}

/// A choice that the mode has no use for is kept all the same, for when the mode changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub mode: Mode,
    #[serde(with = "As::<DisplayFromStr>")]
    pub level: Level,
    /// The player's own.
    #[serde(with = "As::<DisplayFromStr>")]
    pub side: Side,
    pub clock: Option<Clock>,
    #[serde(with = "As::<DisplayFromStr>")]
    pub repetition: Repetition,
    #[serde(with = "As::<DisplayFromStr>")]
    pub start: Position,
}

impl Terms {
    /// What the home screen's Play starts.
    pub fn usual(saved: &Saved) -> Self {
        let settings = saved.settings();
        Self {
            mode: Mode::Computer,
            level: saved.opponent(),
            side: settings.side,
            clock: settings.clock,
            repetition: settings.repetition,
            start: settings.visit_start,
        }
    }

    /// Those of a game. Whoever asks for another game like somebody else's means to play in it.
    pub(crate) fn of(game: &Match, saved: &Saved) -> Self {
        let mut terms = Self {
            clock: game.clocks.map(|clocks| clocks.terms),
            repetition: game.repetition(),
            start: game.start(),
            ..Self::usual(saved).between(game.seats)
        };
        if game.is_live {
            terms.mode = Mode::Live;
        }
        terms
    }

    /// The same terms, for these players.
    pub fn between(mut self, seats: Seats) -> Self {
        if let Some((computer, level)) = seats.computer() {
            self.mode = Mode::Computer;
            self.level = level;
            self.side = computer.opponent();
        } else if let Some(friend) = seats.friend() {
            self.mode = Mode::ByLink;
            self.side = friend.opponent();
        } else {
            self.mode = Mode::Here;
        }
        self
    }

    pub(crate) fn seats(self) -> Seats {
        match self.mode {
            Mode::Computer => Seats::against(self.side, Seat::Computer(self.level)),
            Mode::Here => Seats::BOTH_HERE,
            Mode::Live | Mode::ByLink => Seats::against(self.side, Seat::Away),
        }
    }

    /// As an invitation carries them.
    pub(crate) fn for_live_game(self) -> baghchal_live::Terms {
        baghchal_live::Terms {
            host_is_goats: self.side == Side::Goats,
            repetition: self.repetition,
            clock: self.clock,
            start: self.start,
        }
    }
}
