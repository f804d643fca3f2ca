//! The measurements that the docs report.

mod accuracy;
mod analyses;
mod handicaps;
mod journal;
mod ladder;
mod marks;
mod matches;
mod purpose;
mod reasons;
mod reviews;
mod setup;
mod values;

use std::path::PathBuf;

use anyhow::Result;
use baghchal::{Level, Limits, Repetition};
use clap::{Args, Subcommand};

use crate::play::computer::{Computer, MasterData};
use crate::reference::read_rows;
use crate::solve::Solution;
use ladder::Ladder;
use matches::Opponent;
use setup::Setup;

#[derive(Args)]
pub struct Measure {
    /// The level to measure
    #[arg(long, global = true, default_value = "master")]
    level: Level,
    /// The time for each move [default: the level's own limits]
    #[arg(long, global = true)]
    millis: Option<u64>,
    /// Nodes for each move, in place of a time
    #[arg(long, global = true)]
    nodes: Option<u64>,
    #[arg(long, global = true, default_value = "draw")]
    repetition: Repetition,
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    #[command(subcommand)]
    subject: Subject,
}

#[derive(Subcommand)]
enum Subject {
    /// How often the chosen move gives value away, in a file of solved positions
    Accuracy { file: PathBuf },
    /// How long exact values take, in a file of solved positions
    Values { file: PathBuf },
    /// How many of a file's won positions are won against the best defence
    Conversion { file: PathBuf },
    /// Games on each side against a level, or against the hunter
    Match {
        /// easy, normal, hard, master or hunter
        opponent: Opponent,
        /// Games on each side. Against the hunter, every other one opens with six random moves
        #[arg(long, default_value_t = 100)]
        games: usize,
        /// Where to write the games against the hunter
        #[arg(long)]
        record: Option<PathBuf>,
    },
    /// Each rung of the ladder against the one below, and their ratings. --nodes and --millis limit
    /// Hard alone
    Ladder(Ladder),
    /// How the rungs up to Normal hunt, capture and turn back, against scripted players
    Purpose {
        /// Games on each side against each scripted player
        #[arg(long, default_value_t = 400)]
        games: usize,
    },
    /// What each handicap is worth, in games between the first six rungs
    Handicaps {
        /// Games from each start, for each rung as goats against each as tigers
        #[arg(long, default_value_t = 100)]
        games: usize,
    },
    /// What the review finds in games with seeded errors
    Review {
        #[arg(long, default_value_t = 200)]
        games: usize,
    },
    /// Which moves the review marks, with Master's data and without: in games against Normal, and
    /// among the sacrifices in a file of solved positions
    Marks {
        file: PathBuf,
        #[arg(long, default_value_t = 200)]
        games: usize,
    },
    /// Checks the reasons for mistakes and hints, in games between the four lowest rungs
    Reasons {
        #[arg(long, default_value_t = 1000)]
        mistakes: usize,
        /// Prints every explanation too
        #[arg(long)]
        list: bool,
    },
    /// How long the analysis of a position and a game's critical moves take, in games between
    /// Easy and Normal
    Analysis {
        #[arg(long, default_value_t = 40)]
        games: usize,
    },
}

impl Measure {
    pub fn run(self, data: MasterData, open: impl Fn() -> Result<Solution>) -> Result<()> {
        let timed = self
            .millis
            .map_or_else(Limits::default, |millis| Limits::default().with_millis(millis));
        let limits = self.nodes.map_or(timed, |nodes| Limits::default().with_nodes(nodes));
        let computer = Computer { level: self.level, limits };
        let setup = Setup { computer, repetition: self.repetition, data, seed: self.seed };
        match self.subject {
            Subject::Accuracy { file } => accuracy::measure(&setup, &read_rows(&file)?),
            Subject::Values { file } => values::measure(&setup, &read_rows(&file)?),
            Subject::Conversion { file } => matches::convert(&setup, &open()?, &read_rows(&file)?),
            Subject::Match { opponent: Opponent::Level(level), games, .. } => {
                matches::against_level(&setup, level, games)
            }
            Subject::Match { opponent: Opponent::Hunter, games, record } => {
                matches::against_hunter(&setup, &open()?, games, record.as_deref())?
            }
            Subject::Ladder(ladder) => ladder.measure(&setup)?,
            Subject::Purpose { games } => purpose::measure(games, setup.seed),
            Subject::Handicaps { games } => handicaps::measure(&setup, games)?,
            Subject::Review { games } => reviews::measure(&setup, &open()?, games),
            Subject::Marks { file, games } => marks::measure(&setup, &read_rows(&file)?, games),
            Subject::Reasons { mistakes, list } => reasons::measure(&setup, mistakes, list)?,
            Subject::Analysis { games } => analyses::measure(&setup, games),
        }
        Ok(())
    }
}
