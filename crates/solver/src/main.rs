//! Solves the game, and derives and measures what the players get from the solution.

mod derive;
mod disk;
mod measure;
mod play;
mod progress;
mod reference;
mod solve;
mod value;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use baghchal::internals::Network;
use baghchal::{Game, Level, Position, Repetition};
use clap::{Parser, Subcommand};
use fastrand::Rng;

use disk::{read, write_whole};
use play::computer::MasterData;
use play::hunter::Hunter;
use solve::Solution;
use solve::variant::Variant;

/// The repository's tool for solving Bagh-Chal. It is not installed, and may change in any release.
#[derive(Parser)]
struct Arguments {
    /// The solution's folder
    #[arg(long, global = true, default_value = "solution")]
    folder: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Solves the game, or goes on from where it was interrupted
    Solve,
    /// Checks the solution against the reference files
    Verify {
        #[arg(default_value = "tests/data")]
        references: PathBuf,
    },
    /// Prints the value of a position and of each move
    Probe { fen: Position },
    /// Writes training samples to standard output
    Samples {
        count: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// An earlier network, whose errors to seek out
        #[arg(long)]
        network: Option<PathBuf>,
    },
    /// Builds Master's data from the solution and a trained network
    Pack {
        network: PathBuf,
        #[arg(default_value = "data/master.bin")]
        output: PathBuf,
    },
    /// Mines the puzzles
    Puzzles {
        #[arg(default_value = "data/puzzles.tsv")]
        output: PathBuf,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Prints the move of a perfect opponent that steers toward a level's errors
    Hunt {
        fen: Position,
        #[arg(long, default_value = "hard")]
        prey: Level,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Master's data
        #[arg(long, default_value = "data/master.bin")]
        data: PathBuf,
    },
    /// Measures a level or the review
    Measure(measure::Measure),
}

fn main() -> Result<()> {
    let Arguments { folder, command } = Arguments::parse();
    let open = || Solution::open(&folder, Variant::full());
    match command {
        Command::Solve => solve::solve(&folder, &Variant::full())?,
        Command::Verify { references } => reference::verify(&open()?, &references)?,
        Command::Probe { fen } => probe(&open()?, &fen),
        Command::Samples { count, seed, network } => {
            let network = network.as_deref().map(read_network).transpose()?;
            let write = |samples: &[_]| std::io::stdout().write_all(bytemuck::cast_slice(samples));
            derive::samples::generate(&open()?, network.as_ref(), count, seed, write)?;
        }
        Command::Puzzles { output, seed } => {
            write_whole(&output, &[derive::puzzles::mine(&open()?, seed).as_bytes()])?;
        }
        Command::Hunt { fen, prey, seed, data } => {
            ensure!(fen.outcome().is_none(), "the game is over");
            let engine = &mut MasterData::new(read(&data)?)?.engine();
            let rng = &mut Rng::with_seed(seed);
            println!("{}", Hunter { solution: &open()?, prey, engine, rng }.choose(&Game::new(fen, Repetition::Draw)));
        }
        Command::Measure(measure) => measure.run(open)?,
        Command::Pack { network, output } => {
            read_network(&network)?;
            write_whole(&output, &[&derive::knowledge::assemble(&open()?, &read(&network)?)])?;
        }
    }
    Ok(())
}

fn probe(solution: &Solution, position: &Position) {
    let distance = |position| {
        let decided = solution.tablebase_value(position).filter(|stored| stored.0 != 0);
        decided.map_or_else(String::new, |stored| format!(", {} to the next capture or the end", stored.distance()))
    };
    println!("{} for the {}{}", solution.value(position), position.turn(), distance(position));
    for (mv, _, value) in solution.moves(position) {
        println!("{mv}\t{value}");
    }
}

fn read_network(path: &Path) -> Result<Network> {
    Network::read(&read(path)?).with_context(|| format!("{} is not a network", path.display()))
}
