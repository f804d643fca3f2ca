//! Practical chances: how a position goes between two players of Normal's strength.

pub mod features;
pub mod network;
mod weights;

use baghchal::{Position, Value};

use features::Outlook;

/// An estimate of the goats' expected score between two players of Normal's strength, from 0 to 1.
///
/// `value` is the exact value for the side to move, if it is known, and sharpens the estimate. It
/// needs no data, and costs about as much as one of Normal's moves.
pub fn chances(position: &Position, value: Option<Value>) -> f32 {
    match features::outlook(position) {
        Outlook::Decided(score) => score,
        Outlook::Open(inputs) => {
            let inputs = features::with_value(inputs, position.turn(), value);
            let [wins, holds] = weights::FITTED.outputs(&weights::FITTED.hidden(&inputs));
            (wins + holds) / 2.0
        }
    }
}
