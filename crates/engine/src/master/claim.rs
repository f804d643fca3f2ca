//! When the network's word is a fact.
//!
//! The solver has compared the network with the solution in every position with the tigers to move,
//! and has put each sure and wrong claim in a filter of suspects. So a sure claim that the filter
//! clears is right.

use core::ops::Range;

use super::network::Odds;
use crate::position::{CAPTURES_TO_WIN, GOATS};
use crate::side::Side;
use crate::symmetry::Canonical;

/// Each group of claims has its own threshold.
pub const GROUPS: usize = (GOATS * CAPTURES_TO_WIN) as usize * 3 * 4;
/// How many bands of sureness there are. No claim reaches a threshold of this many.
pub const BANDS: u8 = 64;
/// The width of a band, in the network's odds.
const BAND_WIDTH: i32 = 35;

/// The network's answer to whether a side can win, in the placement phase and with the tigers to
/// move.
#[derive(Clone, Copy)]
pub struct Claim {
    /// The position.
    pub at: Canonical,
    /// The side asked about.
    pub side: Side,
    /// The answer.
    pub wins: bool,
    /// How sure the network is.
    pub band: u8,
}

impl Claim {
    /// What these odds say about `side`.
    #[inline]
    pub fn new(at: Canonical, side: Side, odds: Odds) -> Self {
        let odds = if side == Side::Tigers { odds.win } else { odds.loss };
        Self {
            at,
            side,
            wins: odds > 0,
            band: (odds.abs() / BAND_WIDTH).min(i32::from(BANDS) - 1) as u8,
        }
    }

    /// By goats in hand, captures, goats under threat (none, one or more), the side and the answer.
    #[inline]
    pub fn group(&self) -> usize {
        let position = &self.at.position;
        let layer = usize::from((position.in_hand - 1) * CAPTURES_TO_WIN + position.captured);
        ((layer * 3 + position.threatened_goats().len().min(2)) * 2 + self.side as usize) * 2
            + usize::from(self.wins)
    }

    /// The keys that the filter holds if this claim is wrong. There are none below the threshold.
    ///
    /// Each key halves the chance that a right claim is taken for a suspect, which costs a search.
    /// The surer claims are seldom wrong, so they can afford more keys.
    #[inline]
    pub fn keys(&self, threshold: u8) -> Range<u64> {
        let first = (self.at.key() << 1 | self.side as u64) * u64::from(BANDS);
        first..first + key_count(self.band, threshold)
    }
}

/// How many keys a wrong claim of this band puts in the filter.
#[inline]
pub fn key_count(band: u8, threshold: u8) -> u64 {
    band.checked_sub(threshold).map_or(0, |above| 1 + u64::from(above) / 2)
}
