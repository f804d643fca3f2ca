//! How moves of equal value are told apart.

use std::cmp::Reverse;

use baghchal::internals::after;
use baghchal::{Move, Position, Side, Value};

use crate::analysis::Candidate;
use crate::board::is_safe;
use crate::chances::chances;

/// Less is better.
pub fn standing(position: &Position, candidate: &Candidate) -> impl Ord + use<> {
    let Candidate { played, value, distance, chances } = *candidate;
    // A move that is not known yet may still draw, and so comes before the losses.
    let worth = (value == Some(Value::Loss), Reverse(value));
    let slowness = match value {
        Some(Value::Win) => distance.map_or(i32::MAX, i32::from),
        _ => distance.map_or(0, |distance| -i32::from(distance)),
    };
    let is_gift = position.turn() == Side::Goats && !is_safe(&after(position, played));
    (worth, slowness, Reverse(chances), played.captured().is_none(), is_gift)
}

/// The mover's chances after a drawing move. They are never 0 or 100, which would deny the draw.
pub fn percent_after_draw(position: &Position, played: Move) -> u8 {
    let for_goats = chances(&after(position, played), Some(Value::Draw));
    let own = if position.turn() == Side::Goats { for_goats } else { 1.0 - for_goats };
    (100.0 * own).round().clamp(1.0, 99.0) as u8
}
