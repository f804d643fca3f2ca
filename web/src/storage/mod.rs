//! Keeps the saved part of the state in localStorage, one key for each entry.
//!
//! No key is read, changed and written back, so tabs cannot lose each other's results.

pub mod backup;
mod format;
mod local;
#[cfg(test)]
mod tests;

use crate::state::{Entry, Match, Saved, Settings, Shelf};
use crate::text::Text;
use format::{Change, VERSION, VERSION_KEY};
pub use local::{Local, own_key};

/// A place that keeps values by key.
pub trait Backend {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Sets a key, or removes it, and returns whether that worked.
    fn put(&self, key: &str, value: Option<&str>) -> bool;
}

pub struct Storage<B> {
    backend: B,
    /// What could not be written, to be tried again with the next change.
    unsaved: Vec<Change>,
    has_complained: bool,
}

impl<B: Backend> Storage<B> {
    pub fn new(backend: B) -> Self {
        Self { backend, unsaved: Vec::new(), has_complained: false }
    }

    /// All that can be read, and something to tell the player if that is not everything.
    pub fn load(&mut self, settings: Settings) -> (Saved, Option<Text>) {
        let mut saved = Saved { settings, ..Saved::default() };
        if self.is_newer() {
            return (saved, self.complain(Text::StorageNewer));
        }
        let mut complaint = None;
        for key in self.keys() {
            match self.backend.get(&key).and_then(|value| format::decode(&key, &value, saved.settings)) {
                Some(entry) => saved.add(entry),
                None => {
                    self.backend.put(&key, None);
                    complaint = Some(Text::StorageDamaged);
                }
            }
        }
        (saved, complaint)
    }

    /// Writes what differs. A failure is reported the first time only.
    pub fn save(&mut self, old: &Saved, new: &Saved) -> Option<Text> {
        let mut changes = format::changes(old, new);
        let mut has_moved = false;
        for shelf in Shelf::ALL {
            let (was, game) = (old.game(shelf), new.game(shelf));
            if !is_same_play(was, game) {
                has_moved = true;
                changes.push(format::game(game));
            } else if was != game && self.holds(game) {
                // The clock alone must not displace a game that has moved in another tab.
                changes.push(format::game(game));
            }
        }
        if has_moved || old.shelf != new.shelf {
            changes.push(format::current(new.shelf));
        }
        if changes.is_empty() { None } else { self.write(changes) }
    }

    pub fn erase(&mut self) -> Option<Text> {
        if self.is_newer() {
            return Some(Text::StorageNewer);
        }
        self.unsaved.clear();
        for key in self.backend.keys() {
            self.backend.put(&key, None);
        }
        None
    }

    /// What another tab's write means here: an entry, or with `Some(None)`, that all was erased.
    pub fn interpret(&self, key: &str, value: Option<&str>) -> Option<Option<Entry>> {
        match value {
            None => (key == VERSION_KEY).then_some(None),
            Some(_) if self.is_newer() => None,
            Some(value) => format::decode(key, value, Settings::default()).map(Some),
        }
    }

    fn write(&mut self, changes: Vec<Change>) -> Option<Text> {
        // A tab of a newer release may have opened since this one did.
        if self.is_newer() {
            return self.complain(Text::StorageNewer);
        }
        self.backend.put(VERSION_KEY, Some(&VERSION.to_string()));
        for change in changes {
            self.unsaved.retain(|earlier| earlier.key != change.key);
            self.unsaved.push(change);
        }
        self.unsaved.retain(|change| !self.backend.put(&change.key, change.value.as_deref()));
        if self.unsaved.is_empty() { None } else { self.complain(Text::StorageFailed) }
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.backend.keys();
        keys.retain(|key| key != VERSION_KEY);
        keys
    }

    fn holds(&self, game: &Match) -> bool {
        let stored = self.backend.get(&format::game_key(game.shelf()));
        stored.and_then(|value| format::decode_match(&value)).is_some_and(|stored| is_same_play(&stored, game))
    }

    fn is_newer(&self) -> bool {
        self.backend.get(VERSION_KEY).is_some_and(|version| format::is_newer(&version))
    }

    fn complain(&mut self, text: Text) -> Option<Text> {
        (!std::mem::replace(&mut self.has_complained, true)).then_some(text)
    }
}

/// Whether two copies differ in nothing but the clock and the count of hints.
fn is_same_play(one: &Match, other: &Match) -> bool {
    (one.id, one.changed_at, one.resigned) == (other.id, other.changed_at, other.resigned) && one.game == other.game
}
