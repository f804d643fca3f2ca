//! A network with one small hidden layer. `solver chances fit` finds its weights.

use super::features::{INPUTS, Inputs};

pub const HIDDEN: usize = 20;

/// The last hidden unit is always 1, and so gives the outputs their bias.
pub type Hidden = [f32; HIDDEN + 1];

#[derive(Clone)]
pub struct Network {
    pub first: [Inputs; HIDDEN],
    pub second: [Hidden; 2],
}

impl Network {
    pub const ZERO: Self = Self { first: [[0.0; INPUTS]; HIDDEN], second: [[0.0; HIDDEN + 1]; 2] };

    pub fn hidden(&self, inputs: &Inputs) -> Hidden {
        let mut hidden = [1.0; HIDDEN + 1];
        for (unit, weights) in hidden.iter_mut().zip(&self.first) {
            *unit = dot(weights, inputs).max(0.0);
        }
        hidden
    }

    /// The probability that the goats win, and that they at least draw.
    pub fn outputs(&self, hidden: &Hidden) -> [f32; 2] {
        self.second.each_ref().map(|weights| 1.0 / (1.0 + (-dot(weights, hidden)).exp()))
    }
}

fn dot(weights: &[f32], values: &[f32]) -> f32 {
    weights.iter().zip(values).map(|(weight, value)| weight * value).sum()
}
