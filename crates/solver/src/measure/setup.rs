use std::time::Duration;

use baghchal::{Engine, Repetition};
use fastrand::Rng;
use rayon::prelude::*;

use crate::play::computer::{Computer, MasterData};

/// What every measurement needs.
pub struct Setup {
    pub computer: Computer,
    pub repetition: Repetition,
    pub data: MasterData,
    pub seed: u64,
}

impl Setup {
    /// Runs numbered trials on every core, each with its own seed.
    pub fn trials<T: Send>(
        &self,
        count: usize,
        trial: impl Fn(usize, &mut Engine, &mut Rng) -> T + Sync,
    ) -> Vec<T> {
        let progress = crate::progress::bar("measuring", count);
        let run = |engine: &mut Engine, index: usize| {
            progress.inc(1);
            trial(index, engine, &mut Rng::with_seed(self.seed << 32 | index as u64))
        };
        (0..count).into_par_iter().map_init(|| self.data.engine(), run).collect()
    }
}

/// A count with its percentage.
pub fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.2}%)", 100.0 * part as f64 / whole.max(1) as f64)
}

/// The median, the 90th and 99th percentiles and the greatest of some times.
pub fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let within =
        |share: usize| times.get((times.len() * share).div_ceil(100).saturating_sub(1)).copied();
    let [half, ninety, ninety_nine, all] =
        [50, 90, 99, 100].map(|share| within(share).unwrap_or_default());
    format!(
        "half within {half:.1?}, 90% within {ninety:.1?}, 99% within {ninety_nine:.1?}, all within {all:.1?}"
    )
}
