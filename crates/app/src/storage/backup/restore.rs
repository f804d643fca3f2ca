//! Adds a backup to what is saved, and counts what that came to.

use std::collections::BTreeSet;

use serde_json::Value;

use super::is_about_this_browser;
use super::reader::{Backup, Damage};
use super::writer::unreadable_line;
use crate::club::ClubItem;
use crate::games::id_from;
use crate::storage::format::PREFIX;
use crate::storage::{Item, Key, Merged, Saved};

/// How many items of one kind were added, brought up to date, or here already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    pub updated: usize,
    pub known: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub games: Tally,
    pub studies: Tally,
    pub live_games: Tally,
    /// One counts as brought up to date if the backup's copy differs. Only the club can tell more.
    pub tournaments: Tally,
    pub ratings: Tally,
    /// Scores, solved puzzles and the like.
    pub progress: Tally,
    pub settings: Tally,
    pub unreadable: Tally,
    pub damage: Damage,
}

impl Tally {
    pub fn has_news(self) -> bool {
        self.added + self.updated > 0
    }

    pub(crate) fn count(&mut self, merged: Merged) {
        match merged {
            Merged::Added => self.added += 1,
            Merged::Updated => self.updated += 1,
            Merged::Known => self.known += 1,
        }
    }
}

pub fn restore(backup: Backup, saved: &mut Saved) -> Restored {
    let mut restored = Restored { damage: backup.damage, ..Restored::default() };
    for item in backup.items.into_iter().filter(|item| !is_about_this_browser(item)) {
        let (key, merged) = saved.merge(item);
        match key {
            Key::Game(_) => restored.games.count(merged),
            Key::Study(_) => restored.studies.count(merged),
            Key::Live(_) => restored.live_games.count(merged),
            Key::Rated(_) => restored.ratings.count(merged),
            Key::Score(_) | Key::Done(_) | Key::Flashcard(_) | Key::Digest(_) => {
                restored.progress.count(merged)
            }
            Key::Setting(_) | Key::Name | Key::Flipped(_) => restored.settings.count(merged),
            Key::Club(id) if id.starts_with(ClubItem::TOURNAMENT) => {
                restored.tournaments.count(merged)
            }
            Key::Club(_) => restored.settings.count(merged),
            Key::Unreadable(_) => restored.unreadable.count(merged),
        }
    }
    saved.settle_scores();

    let lines_here = saved.unreadable().iter().map(|(name, value)| unreadable_line(name, value));
    let mut known: BTreeSet<String> = lines_here.map(|line| without_layout(&line)).collect();
    for line in backup.unreadable {
        let plain = without_layout(&line);
        let name = format!("{PREFIX}unreadable.{}", id_from(&plain));
        if !known.insert(plain.clone()) {
            restored.unreadable.count(Merged::Known);
            continue;
        }
        let value = if line.contains('\n') { plain } else { line };
        saved.put(Item::Unreadable { name, value });
        restored.unreadable.count(Merged::Added);
    }
    restored
}

/// The same text for any two ways of writing one JSON value.
fn without_layout(json: &str) -> String {
    serde_json::from_str::<Value>(json).map_or_else(|_| json.into(), |value| value.to_string())
}
