//! All saved data as one text file: a heading, and then a line for each item.

use super::{format, version1};
use crate::saved::{Item, Saved};

pub const FILE_NAME: &str = "bagh-chal-data.txt";
/// The largest file that is imported. It is twice what browsers let a page store.
pub const MAX_BYTES: u64 = 10_000_000;
const HEADING: &str = "Bagh-Chal saved data, version ";

pub struct Backup {
    pub items: Vec<Item>,
    /// How many lines could not be read.
    pub damaged: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    NotABackup,
    /// A later release wrote it.
    Newer,
}

pub fn write(saved: &Saved) -> String {
    let mut file = format!("{HEADING}{}\n", format::VERSION);
    for item in saved.keys().iter().filter_map(|key| saved.item(key)) {
        file += &format::encode(&item);
        file.push('\n');
    }
    file
}

pub fn read(file: &str) -> Result<Backup, Error> {
    let lines = file.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
    // A backup that was sent as a message may have a greeting above it.
    let mut lines = lines.filter(|line| !line.is_empty()).skip_while(|line| !line.starts_with(HEADING));
    let version = &lines.next().ok_or(Error::NotABackup)?[HEADING.len()..];
    if format::is_newer(version) {
        return Err(Error::Newer);
    }
    let mut backup = Backup { items: Vec::new(), damaged: 0 };
    for line in lines {
        let item = if line.starts_with('{') {
            format::decode(line).filter(|item| match item {
                Item::Game(game) => game.is_sound(),
                Item::Study(study) => study.content().is_some(),
                _ => true,
            })
        } else {
            line.split_once('=').and_then(|(key, value)| version1::decode(key, value))
        };
        match item {
            Some(item) => backup.items.push(item),
            None => backup.damaged += 1,
        }
    }
    Ok(backup)
}
