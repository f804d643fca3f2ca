//! Fits the network by stochastic gradient descent on the cross-entropy of its two outputs.

use baghchal_coach::chances::features::{Inputs, Outlook, outlook, with_value};
use baghchal_coach::chances::network::Network;
use fastrand::Rng;
use rayon::prelude::*;

use super::samples::Sample;

const EPOCHS: usize = 20;
/// The rate of learning falls from this to nothing.
const FIRST_RATE: f32 = 0.008;
/// Pulls the weights toward zero, so that similar positions get similar chances.
const DECAY: f32 = 0.0004;

struct Example {
    inputs: Inputs,
    /// Whether the goats won, and whether they at least drew.
    targets: [f32; 2],
}

pub fn fit(samples: &[Sample]) -> Network {
    let mut examples: Vec<Example> = samples.par_iter().flat_map_iter(examples_of).collect();
    let rng = &mut Rng::with_seed(1);
    let mut network = Network::ZERO;
    let weights = network.first.as_flattened_mut().iter_mut();
    for weight in weights.chain(network.second.as_flattened_mut()) {
        *weight = 0.4 * (rng.f32() - 0.5);
    }
    let steps = (EPOCHS * examples.len()) as f64;
    let mut done = 0.0;
    for _ in 0..EPOCHS {
        rng.shuffle(&mut examples);
        for example in &examples {
            learn(&mut network, example, FIRST_RATE * (1.0 - done / steps) as f32);
            done += 1.0;
        }
    }
    network
}

/// Each position is shown with its exact value and without, so one network serves for both.
fn examples_of(sample: &Sample) -> Vec<Example> {
    let Outlook::Open(inputs) = outlook(&sample.position) else { return Vec::new() };
    let targets = [f32::from(sample.score > 0.5), f32::from(sample.score >= 0.5)];
    let example =
        |value| Example { inputs: with_value(inputs, sample.position.turn(), value), targets };
    vec![example(None), example(Some(sample.value))]
}

fn learn(network: &mut Network, example: &Example, rate: f32) {
    let hidden = network.hidden(&example.inputs);
    let outputs = network.outputs(&hidden);
    let errors = [outputs[0] - example.targets[0], outputs[1] - example.targets[1]];
    for (unit, weights) in network.first.iter_mut().enumerate() {
        if hidden[unit] > 0.0 {
            let error = errors[0] * network.second[0][unit] + errors[1] * network.second[1][unit];
            descend(weights, &example.inputs, error, rate);
        }
    }
    for (weights, error) in network.second.iter_mut().zip(errors) {
        descend(weights, &hidden, error, rate);
    }
}

fn descend(weights: &mut [f32], inputs: &[f32], error: f32, rate: f32) {
    for (weight, input) in weights.iter_mut().zip(inputs) {
        *weight -= rate * (error * input + DECAY * *weight);
    }
}

/// The text of `weights.rs`.
pub fn source_code(network: &Network) -> String {
    let first: String = network.first.iter().map(|weights| row(weights)).collect();
    let second: String = network.second.iter().map(|weights| row(weights)).collect();
    format!(
        "//! Written by `solver chances fit`.\n\n\
         use super::network::Network;\n\n\
         #[rustfmt::skip]\n\
         #[allow(clippy::approx_constant, reason = \"any likeness is chance\")]\n\
         pub static FITTED: Network = Network {{\n    \
         first: [\n{first}    ],\n    second: [\n{second}    ],\n}};\n"
    )
}

fn row(weights: &[f32]) -> String {
    let numbers: Vec<_> = weights.iter().map(|weight| format!("{weight:6.3}")).collect();
    let lines: Vec<_> = numbers.chunks(11).map(|line| line.join(", ")).collect();
    format!("        [{}],\n", lines.join(",\n         "))
}
