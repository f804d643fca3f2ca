//! The results of a long measurement's games, written as they end, so that it can be interrupted.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use baghchal::Value;

use crate::disk::read_text;

/// How a game went for the measured player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub result: Value,
    pub moves: u64,
    pub nodes: u64,
}

/// A file with a line for each game: what names the game, and then how it went.
pub struct Journal {
    path: PathBuf,
    file: File,
    earlier: HashMap<String, Played>,
}

impl Journal {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            path.parent().map(fs::create_dir_all).transpose()?;
            File::options().create(true).append(true).open(path)
        };
        let file = open().with_context(|| format!("cannot write {}", path.display()))?;
        let read = |(number, line)| {
            parse(line).with_context(|| {
                format!("line {number} of {} is not a game's result", path.display())
            })
        };
        let earlier = (1..).zip(read_text(path)?.lines()).map(read).collect::<Result<_>>()?;
        Ok(Self { path: path.to_owned(), file, earlier })
    }

    /// The game of this name, which is played only if no earlier run finished it.
    pub fn get_or_play(&self, name: &str, play: impl FnOnce() -> Played) -> Result<Played> {
        if let Some(&played) = self.earlier.get(name) {
            return Ok(played);
        }
        let played = play();
        // One write keeps the lines of different threads apart.
        let line = format!("{name}\t{}\t{}\t{}\n", played.result, played.moves, played.nodes);
        (&self.file)
            .write_all(line.as_bytes())
            .with_context(|| format!("cannot write {}", self.path.display()))?;
        Ok(played)
    }
}

fn parse(line: &str) -> Option<(String, Played)> {
    let [name, result, moves, nodes] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
    let result = [Value::Win, Value::Draw, Value::Loss]
        .into_iter()
        .find(|value| value.to_string() == result)?;
    Some((
        name.to_owned(),
        Played { result, moves: moves.parse().ok()?, nodes: nodes.parse().ok()? },
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_run_plays_only_the_missing_games() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/games.tsv");
        let [won, lost] =
            [Value::Win, Value::Loss].map(|result| Played { result, moves: 30, nodes: 900 });
        assert_eq!(Journal::open(&path).unwrap().get_or_play("first", || won).unwrap(), won);

        let resumed = Journal::open(&path).unwrap();
        assert_eq!(resumed.get_or_play("first", || lost).unwrap(), won);
        assert_eq!(resumed.get_or_play("second", || lost).unwrap(), lost);

        fs::write(&path, "first\twin\t30\t900\nsecond\tlo").unwrap();
        assert!(Journal::open(&path).err().unwrap().to_string().starts_with("line 2 of"));
    }
}
