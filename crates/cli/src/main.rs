//! The `baghchal` command.

mod bench;
mod convert;
mod games;
mod input;
mod master;
mod probe;
mod review;
mod terminal;
mod ugi;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use baghchal::Position;
use clap::{Parser, Subcommand};

use terminal::printable;

/// Bagh-Chal, Nepal's game of tigers and goats
#[derive(Parser)]
#[command(name = "baghchal", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the move sequences of a given length
    Perft {
        /// Moves in each sequence; no draw rule applies
        #[arg(allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(..=64))]
        depth: u32,
        /// The position to count from
        #[arg(long, default_value_t = Position::START)]
        fen: Position,
    },
    /// Speak the Universal Game Interface on standard input and output
    Ugi,
    /// Search fixed positions to a fixed depth, and print nodes and nodes a second
    Bench,
    /// Read games, positions or links in any known notation, and write them in ours
    Convert {
        /// The file to read [default: standard input]
        file: Option<PathBuf>,
        /// What to write for each game
        #[arg(long, ignore_case = true)]
        to: convert::Format,
    },
    /// Print the exact value of a position, then its winning, drawing and losing moves
    Probe {
        /// The position [default: one on each line of standard input]
        fen: Vec<String>,
        /// Write a JSON object for each position, with its practical chances
        #[arg(long)]
        json: bool,
    },
    /// Judge each move of the games in any known notation, and print a JSON object for it
    Review {
        /// The file to read [default: standard input]
        file: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    match run(arguments().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

/// clap quotes a bad argument as it is, so its message is made from a printable copy of the
/// arguments.
fn arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        let shown = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Arguments::try_parse_from(shown).err().unwrap_or(error).exit()
    })
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Perft { depth, fen } => Ok(writeln!(io::stdout(), "{}", fen.perft(depth))?),
        Command::Ugi => ugi::run(),
        Command::Bench => bench::run(),
        Command::Convert { file, to } => convert::run(file.as_deref(), to),
        Command::Probe { fen, json } => probe::run(&fen, json),
        Command::Review { file } => review::run(file.as_deref()),
    }
}

/// `baghchal convert … | head` has not failed when `head` stops reading.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
