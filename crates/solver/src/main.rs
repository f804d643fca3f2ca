//! Solves the game, and derives and measures what the players get from the solution.

mod derive;
mod disk;
mod measure;
mod play;
mod progress;
mod reference;
mod solve;
mod verify;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use baghchal::internals::{Network, Sections};
use baghchal::{Game, Level, Position, Repetition};
use clap::{Parser, Subcommand};
use fastrand::Rng;

use derive::scan::Scan;
use derive::thresholds::Thresholds;
use derive::tuning::Tuning;
use disk::{read, write_whole};
use play::computer::MasterData;
use play::hunter::Hunter;
use solve::variant::Variant;
use solve::{GradedSolution, Solution};

/// The repository's tool for solving Bagh-Chal. It is not installed, and may change in any release.
#[derive(Parser)]
struct Arguments {
    /// The solution's folder
    #[arg(long, global = true, default_value = "solution")]
    folder: PathBuf,
    /// Master's data
    #[arg(long, global = true, default_value = "data/master.bin")]
    data: PathBuf,
    /// The thresholds for Master's data
    #[arg(long, global = true, default_value = "data/thresholds.tsv")]
    thresholds: PathBuf,
    /// The folder of the reference files
    #[arg(long, global = true, default_value = "tests/data")]
    references: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Solves the game, or goes on from where it was interrupted
    Solve {
        /// Also finds how many goats each draw costs
        #[arg(long)]
        grades: bool,
    },
    /// Checks the solution against the reference files, and Master's data against the solution
    Verify {
        /// The random positions on which to check the search
        #[arg(long, default_value_t = 1_000_000)]
        samples: usize,
        /// Checks the grades against their reference files instead
        #[arg(long, conflicts_with = "samples")]
        grades: bool,
    },
    /// Prints the value of a position and of each move
    Probe {
        fen: Position,
        /// Prints grades instead
        #[arg(long)]
        grades: bool,
    },
    /// Writes training samples to standard output
    Samples {
        count: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// An earlier network, whose errors to seek out
        #[arg(long)]
        network: Option<PathBuf>,
    },
    /// Solves, scans and packs Master's data, or goes on from where it was interrupted
    Rebuild {
        /// A newly trained network [default: the one in the data]
        #[arg(long)]
        network: Option<PathBuf>,
    },
    /// Rewrites the thresholds, for a filter of a given size
    Tune {
        bytes: usize,
        #[arg(long, default_value_t = 12)]
        rounds: u64,
    },
    /// Mines, describes or rates the puzzles
    Puzzles(derive::puzzles::command::Puzzles),
    /// Suggests exercises for the course, or completes its rows
    #[command(subcommand)]
    Course(derive::course::command::Course),
    /// Works out the lines of the opening guide, from its plans and the grades
    Openings(derive::openings::command::Openings),
    /// Fits the estimate of the practical chances, or checks it
    #[command(subcommand)]
    Chances(derive::chances::command::Chances),
    /// Prints the move of a perfect opponent that steers toward a level's errors
    Hunt {
        fen: Position,
        #[arg(long, default_value = "hard")]
        prey: Level,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Measures a level, the review or the coach
    Measure(measure::Measure),
}

fn main() -> Result<()> {
    let Arguments { folder, data, thresholds, references, command } = Arguments::parse();
    let open = || Solution::open(&folder, Variant::full());
    let open_graded = || GradedSolution::open(&folder, Variant::full());
    let weights = || Ok(Sections::read(MasterData::read(&data)?.bytes())?.network);
    match command {
        Command::Solve { grades: false } => solve::solve(&folder, &Variant::full())?,
        Command::Solve { grades: true } => solve::solve_grades(&folder, &Variant::full())?,
        Command::Verify { grades: true, .. } => {
            reference::verify_grades(&open_graded()?, &references)?
        }
        Command::Verify { samples, grades: false } => {
            reference::verify(&open()?, &references)?;
            verify::verify_data(&open()?, &folder, MasterData::read(&data)?, samples)?;
        }
        Command::Probe { fen, grades: false } => probe(&open()?, &fen),
        Command::Probe { fen, grades: true } => probe_grades(&open_graded()?, &fen),
        Command::Samples { count, seed, network } => {
            let network = network.as_deref().map(read_network).transpose()?;
            let write = |samples: &[_]| std::io::stdout().write_all(bytemuck::cast_slice(samples));
            derive::samples::generate(&open()?, network.as_ref(), count, seed, write)?;
        }
        Command::Puzzles(puzzles) => puzzles.run(MasterData::read(&data)?)?,
        Command::Course(course) => course.run(MasterData::read(&data)?)?,
        Command::Openings(openings) => openings.run(&open_graded()?)?,
        Command::Chances(chances) => chances.run(MasterData::read(&data)?)?,
        Command::Hunt { fen, prey, seed } => {
            ensure!(fen.outcome().is_none(), "the game is over");
            let engine = &mut MasterData::read(&data)?.engine();
            let rng = &mut Rng::with_seed(seed);
            println!(
                "{}",
                Hunter { solution: &open()?, prey, engine, rng }
                    .choose(&Game::new(fen, Repetition::Draw))
            );
        }
        Command::Measure(measure) => measure.run(MasterData::read(&data)?, open)?,
        Command::Rebuild { network } => {
            let weights = network.map_or_else(weights, |path| read(&path))?;
            let thresholds = Thresholds::read(&thresholds)?;
            solve::solve(&folder, &Variant::full())?;
            let solution = &open()?;
            let scan = Scan::run(solution, &folder, &weights)?;
            write_whole(
                &data,
                &[&derive::knowledge::assemble(solution, &weights, &scan, &thresholds)?],
            )?;
        }
        Command::Tune { bytes, rounds } => {
            let solution = &open()?;
            let weights = weights()?;
            let network = &Network::read(&weights).context("the network has the wrong size")?;
            let rows = reference::read_rows(&references.join("tuning-positions.tsv"))?;
            let references = &rows.iter().map(|row| row.position).collect::<Vec<_>>();
            let tuning =
                Tuning { solution, data: MasterData::read(&data)?, network, references, bytes };
            let tuned = tuning.run(
                &Scan::run(solution, &folder, &weights)?,
                Thresholds::read(&thresholds)?,
                rounds,
            )?;
            write_whole(&thresholds, &[tuned.to_string().as_bytes()])?;
        }
    }
    Ok(())
}

fn probe(solution: &Solution, position: &Position) {
    let distance = |position| {
        let decided = solution.tablebase_value(position).filter(|stored| stored.0 != 0);
        decided.map_or_else(String::new, |stored| {
            format!(", {} to the next capture or the end", stored.distance())
        })
    };
    println!("{} for the {}{}", solution.value(position), position.turn(), distance(position));
    for (mv, _, value) in solution.moves(position) {
        println!("{mv}\t{value}");
    }
}

fn probe_grades(solution: &GradedSolution, position: &Position) {
    println!("grade {}", solution.grade(position));
    for (mv, _, grade) in solution.moves(position) {
        println!("{mv}\t{grade}");
    }
}

fn read_network(path: &Path) -> Result<Network> {
    Network::read(&read(path)?).with_context(|| format!("{} is not a network", path.display()))
}
