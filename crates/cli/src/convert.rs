//! `baghchal convert`.

use std::io::{self, Write};
use std::path::Path;

use baghchal_records::SharedGame;

use crate::games;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// The final position
    Fen,
    /// The game record
    Pgn,
    /// The fragment that opens the game in the page
    Link,
}

/// Writes every game that is sound, and fails if any is not.
pub fn run(file: Option<&Path>, format: Format) -> anyhow::Result<()> {
    let mut output = io::stdout().lock();
    let mut is_first = true;
    games::for_each(file, |_, record| {
        match format {
            Format::Fen => writeln!(output, "{}", record.game.position())?,
            Format::Link => writeln!(output, "{}", SharedGame::from(record))?,
            Format::Pgn if is_first => writeln!(output, "{record}")?,
            Format::Pgn => writeln!(output, "\n{record}")?,
        }
        is_first = false;
        Ok(())
    })
}
