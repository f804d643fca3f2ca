//! Reading and writing whole files, with errors that name the file.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Replaces a file, leaving either the old one or the whole of the new.
pub fn write_whole(path: &Path, pieces: &[&[u8]]) -> Result<()> {
    let write = || {
        let partial = path.with_extension("partial");
        let mut file = File::create(&partial)?;
        pieces.iter().try_for_each(|piece| file.write_all(piece))?;
        file.sync_all()?;
        fs::rename(partial, path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Reads each line after the header.
pub fn read_table<T>(path: &Path, mut parse: impl FnMut(&str) -> Result<T>) -> Result<Vec<T>> {
    let parse =
        |(number, line)| parse(line).with_context(|| format!("{}, line {number}", path.display()));
    (1..).zip(read_text(path)?.lines()).skip(1).map(parse).collect()
}

pub fn write_table(path: &Path, header: &str, rows: &[impl Display]) -> Result<()> {
    let rows: String = rows.iter().map(|row| format!("{row}\n")).collect();
    write_whole(path, &[header.as_bytes(), b"\n", rows.as_bytes()])
}
