//! All saved data as one text file: a heading, then a `key=value` line for each entry.

use super::format::{self, Change, VERSION};
use crate::state::{Entry, Saved, Settings};
use crate::text::Text;

pub const FILE_NAME: &str = "bagh-chal-data.txt";
const HEADING: &str = "Bagh-Chal saved data, version ";

pub struct Backup {
    pub entries: Vec<Entry>,
    /// How many lines could not be read.
    pub damaged: usize,
}

pub fn write(saved: &Saved) -> String {
    let mut file = format!("{HEADING}{VERSION}\n");
    for (name, value) in format::setting_values(saved.settings) {
        file += &format!("setting.{name}={value}\n");
    }
    let mut changes = format::changes(&Saved { settings: saved.settings, ..Saved::default() }, saved);
    changes.extend(saved.games.iter().filter(|game| game.id != 0).map(format::game));
    for Change { key, value } in changes {
        file += &format!("{key}={}\n", value.unwrap_or_default());
    }
    file
}

/// Settings that the file lacks stay as in `settings`.
pub fn read(bytes: &[u8], mut settings: Settings) -> Result<Backup, Text> {
    let file = String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes));
    let mut lines = file.split('\n').map(str::trim_ascii).filter(|line| !line.is_empty());
    let version = lines.next().and_then(|line| line.strip_prefix(HEADING)).ok_or(Text::BackupUnknown)?;
    if format::is_newer(version) {
        return Err(Text::BackupNewer);
    }
    let mut backup = Backup { entries: Vec::new(), damaged: 0 };
    for line in lines {
        match line.split_once('=').and_then(|(key, value)| format::decode(key, value, settings)) {
            Some(Entry::Settings(read)) => settings = read,
            Some(entry) => backup.entries.push(entry),
            None => backup.damaged += 1,
        }
    }
    backup.entries.push(Entry::Settings(settings));
    Ok(backup)
}
