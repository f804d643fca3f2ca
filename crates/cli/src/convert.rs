//! `baghchal convert`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use baghchal_records::{Error, MAX_INPUT_BYTES, SharedGame, find_diagram, read};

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
    let bytes = match file.filter(|&path| path != Path::new("-")) {
        Some(path) => File::open(path)
            .and_then(read_bounded)
            .with_context(|| format!("cannot read {}", path.display()))?,
        None => read_bounded(io::stdin()).context("cannot read standard input")?,
    };
    ensure!(bytes.len() <= MAX_INPUT_BYTES, Error::TooLarge);
    let text = baghchal_records::decode(&bytes);
    let entries = read(&text).unwrap_or_else(|error| vec![Err(error)]);
    let is_diagram =
        !entries.iter().any(Result::is_ok) && matches!(find_diagram(&text), Ok(Some(_)));
    ensure!(
        !is_diagram,
        "this board lacks its side to move or its counts: write it as in T3T/5/5/5/T3T g 20 0"
    );
    if let [Err(error)] = entries.as_slice() {
        return Err(error.clone().into());
    }

    let mut output = BufWriter::new(io::stdout().lock());
    let mut written = 0;
    for (number, entry) in (1..).zip(&entries) {
        match (entry, format) {
            (Ok(record), Format::Fen) => writeln!(output, "{}", record.game.position())?,
            (Ok(record), Format::Link) => writeln!(output, "{}", SharedGame::from(record))?,
            (Ok(record), Format::Pgn) if written == 0 => writeln!(output, "{}", record)?,
            (Ok(record), Format::Pgn) => writeln!(output, "\n{}", record)?,
            (Err(error), _) => eprintln!("game {number}: {error}"),
        }
        written += usize::from(entry.is_ok());
    }
    output.flush()?;
    let total = entries.len();
    ensure!(written == total, "{} of {total} games could not be read", total - written);
    Ok(())
}

/// Reads just enough to know that the input is too large, so that an endless one is refused too.
fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
