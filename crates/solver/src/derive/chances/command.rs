//! `solver chances`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Subcommand;

use super::samples::{self, Sample};
use super::{calibration, fit};
use crate::disk::{read_table, write_table, write_whole};
use crate::play::computer::MasterData;

#[derive(Subcommand)]
pub enum Chances {
    /// Has Normal play itself from seeded starts, and writes positions with their results
    Play {
        games: usize,
        file: PathBuf,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Fits the network to such files
    Fit {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Where to write the weights
        #[arg(long, default_value = "crates/coach/src/chances/weights.rs")]
        weights: PathBuf,
    },
    /// Prints the calibration and the squared error of the built-in weights on such files
    Check {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
}

impl Chances {
    pub fn run(self, data: MasterData) -> Result<()> {
        match self {
            Self::Play { games, file, seed } => {
                write_table(&file, samples::HEADER, &samples::play(data, games, seed))
            }
            Self::Fit { files, weights } => {
                let network = fit::fit(&read_samples(&files)?);
                write_whole(&weights, &[fit::source_code(&network).as_bytes()])
            }
            Self::Check { files } => {
                calibration::print(&read_samples(&files)?);
                Ok(())
            }
        }
    }
}

fn read_samples(files: &[PathBuf]) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for file in files {
        samples.extend(read_table(file, str::parse::<Sample>)?);
    }
    ensure!(!samples.is_empty(), "the files hold no positions");
    Ok(samples)
}
