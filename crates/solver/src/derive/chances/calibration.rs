//! How well the estimate foretells the results of games.

use std::collections::BTreeMap;

use baghchal::Side;
use baghchal_coach::chances::chances;
use rayon::prelude::*;

use super::samples::Sample;

pub fn print(samples: &[Sample]) {
    println!("{} positions", samples.len());
    println!(
        "a table by exact value and goats captured: squared error {:.4}",
        table_error(samples)
    );
    for (title, knows_value) in [("with the exact value", true), ("without it", false)] {
        let pairs = estimates_and_scores(samples, knows_value);
        println!("{title}: squared error {:.4}", squared_error(&pairs));
        for tenth in 0..10 {
            let is_within = |pair: &&(f64, f64)| ((pair.0 * 10.0) as usize).min(9) == tenth;
            let within = || pairs.iter().filter(is_within);
            let estimated = 100.0 * mean(within().map(|pair| pair.0));
            let scored = 100.0 * mean(within().map(|pair| pair.1));
            let count = within().count();
            println!("  {count:6} positions: estimated {estimated:4.1}%, scored {scored:4.1}%");
        }
    }
}

fn estimates_and_scores(samples: &[Sample], knows_value: bool) -> Vec<(f64, f64)> {
    let pair = |sample: &Sample| {
        let estimate = chances(&sample.position, knows_value.then_some(sample.value));
        (f64::from(estimate), f64::from(sample.score))
    };
    samples.par_iter().map(pair).collect()
}

fn squared_error(pairs: &[(f64, f64)]) -> f64 {
    mean(pairs.iter().map(|(estimate, score)| (estimate - score).powi(2)))
}

/// The table is fitted to the very positions that test it, so no such table does better on them.
fn table_error(samples: &[Sample]) -> f64 {
    let mut cells: BTreeMap<_, Vec<f64>> = BTreeMap::new();
    for &Sample { position, value, score } in samples {
        let for_goats = if position.turn() == Side::Goats { value } else { -value };
        cells.entry((for_goats, position.goats_captured())).or_default().push(score.into());
    }
    let mut total = 0.0;
    for scores in cells.values() {
        let entry = mean(scores.iter().copied());
        total += scores.iter().map(|score| (score - entry).powi(2)).sum::<f64>();
    }
    total / samples.len() as f64
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::derive::chances::samples::play;
    use crate::play::computer::MasterData;

    /// It fails if Normal or the features change, and the weights are not fitted again.
    #[test]
    fn the_estimate_beats_the_table_on_games_that_it_has_not_seen() {
        let data = MasterData::new(include_bytes!("../../../../../data/master.bin").into());
        let samples = play(data.unwrap(), 400, 9);
        for knows_value in [true, false] {
            let pairs = estimates_and_scores(&samples, knows_value);
            assert!(squared_error(&pairs) < table_error(&samples));
            assert!(mean(pairs.iter().map(|(estimate, score)| estimate - score)).abs() < 0.05);
        }
    }
}
