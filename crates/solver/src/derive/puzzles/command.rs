//! The steps that keep `puzzles.tsv`. None of them drops a puzzle, since players' progress names
//! its position.

use std::path::PathBuf;

use anyhow::Result;
use baghchal::Engine;
use clap::{Args, Subcommand};
use fastrand::Rng;

use super::miner::Miner;
use super::row::{HEADER, Row};
use super::values::{Guessed, Values};
use super::{rating, refutations};
use crate::disk::{read_table, write_table};
use crate::play::computer::MasterData;
use crate::progress::bar;

#[derive(Args)]
pub struct Puzzles {
    #[arg(long, global = true, default_value = "data/puzzles.tsv")]
    file: PathBuf,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Adds puzzles of the kinds that are short, and prints what is still wanted
    Mine {
        games: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Looks only at positions with ten or more goats in hand, which is quicker
        #[arg(long)]
        early: bool,
    },
    /// Works out each puzzle's goal, theme and refutations again
    Describe,
    /// Rates each puzzle again, as a change to the ladder requires
    Rate,
}

impl Puzzles {
    pub fn run(self, data: MasterData) -> Result<()> {
        let mut puzzles = read_table(&self.file, Row::parse)?;
        let values = &Guessed::new(data)?;
        let exact = &values.exact;
        match self.task {
            Task::Mine { games, seed, early } => {
                let mut miner = Miner::new(values, &puzzles, early);
                let rng = &mut Rng::with_seed(seed);
                puzzles.extend(
                    bar("mining", games).wrap_iter(0..games).filter_map(|_| miner.try_game(rng)),
                );
                for (&(theme, is_late), counts) in miner.wanted() {
                    println!("{theme}, {}: {counts:?}", if is_late { "later" } else { "early" });
                }
            }
            Task::Describe => {
                for puzzle in bar("describing", puzzles.len()).wrap_iter(puzzles.iter_mut()) {
                    puzzle.goal = exact.value(&puzzle.line.start);
                    puzzle.theme = puzzle.line.theme(puzzle.goal);
                    puzzle.refutations = refutations::column(exact, &puzzle.line);
                }
            }
            Task::Rate => {
                let engine = &mut Engine::new();
                for puzzle in bar("rating", puzzles.len()).wrap_iter(puzzles.iter_mut()) {
                    puzzle.rating = rating::of_puzzle(engine, &puzzle.line);
                }
            }
        }
        puzzles.sort_by_key(|puzzle| (puzzle.rating, puzzle.depth, puzzle.line.moves.len()));
        write_table(&self.file, HEADER, &puzzles)
    }
}
