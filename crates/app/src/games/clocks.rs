//! The two clocks of a game on this device.

use baghchal::Side;
use baghchal_live::Clock;
use serde::{Deserialize, Serialize};

const fn preset(minutes: u32, seconds: u32) -> Option<Clock> {
    Some(Clock { base_ms: minutes * 60_000, increment_ms: seconds * 1000 })
}

/// The clocks to choose from.
pub const PRESETS: [Option<Clock>; 4] = [None, preset(3, 2), preset(5, 3), preset(10, 5)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    pub terms: Clock,
    goats_ms: u32,
    tigers_ms: u32,
}

impl Clocks {
    pub(crate) fn new(terms: Clock) -> Self {
        Self { terms, goats_ms: terms.base_ms, tigers_ms: terms.base_ms }
    }

    pub fn remaining_ms(self, side: Side) -> u32 {
        match side {
            Side::Goats => self.goats_ms,
            Side::Tigers => self.tigers_ms,
        }
    }

    pub(crate) fn charge(&mut self, side: Side, ms: u64) {
        let ms = u32::try_from(ms).unwrap_or(u32::MAX);
        *self.of(side) = self.remaining_ms(side).saturating_sub(ms);
    }

    pub(crate) fn add_increment(&mut self, side: Side) {
        *self.of(side) = self.remaining_ms(side).saturating_add(self.terms.increment_ms);
    }

    /// For a move that is undone. It leaves a last second, so that an undo makes no flag fall.
    pub(crate) fn take_increment_back(&mut self, side: Side) {
        let to_spare = self.remaining_ms(side).saturating_sub(1000);
        self.charge(side, self.terms.increment_ms.min(to_spare).into());
    }

    fn of(&mut self, side: Side) -> &mut u32 {
        match side {
            Side::Goats => &mut self.goats_ms,
            Side::Tigers => &mut self.tigers_ms,
        }
    }
}
