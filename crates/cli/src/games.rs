//! The games in a file or on standard input, in any known notation.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use baghchal_records::{Error, MAX_INPUT_BYTES, Record, find_diagram, read};

/// Hands over every game that is sound, with its number if there are several. It names each that
/// is not on standard error, and then fails.
pub fn for_each(
    file: Option<&Path>,
    mut take: impl FnMut(Option<usize>, &Record) -> Result<()>,
) -> Result<()> {
    let entries = read_entries(file)?;
    let total = entries.len();
    let mut faults = 0;
    for (number, entry) in (1..).zip(&entries) {
        match entry {
            Ok(record) => take((total > 1).then_some(number), record)?,
            Err(error) => {
                eprintln!("game {number}: {error}");
                faults += 1;
            }
        }
    }
    ensure!(faults == 0, "{faults} of {total} games could not be read");
    Ok(())
}

fn read_entries(file: Option<&Path>) -> Result<Vec<Result<Record, Error>>> {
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
    Ok(entries)
}

/// Reads just enough to know that the input is too large, so that an endless one is refused too.
fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
