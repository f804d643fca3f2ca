//! What this tab knows of storage. It works out what to write, and what other tabs' writes mean.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use super::batch::{Batch, Contents, Report, Write};
use super::format::{self, DETOUR, VERSION_1_PREFIX, VERSION_NAME};
use super::item::{Item, Key};
use super::saved::Saved;
use super::version1;
use crate::games::{Keep, merge_stored};

/// How many failed writes are tried again at once, so that a full disk does not slow every move.
const RETRIED_AT_ONCE: usize = 200;

/// What reading storage brought that the player may need to know.
#[derive(Default)]
pub struct Discoveries {
    pub has_unreadable: bool,
    /// Another tab erased everything.
    pub is_erased: bool,
    /// Games and studies that went two ways: the key that this tab's copy has now, by its old one.
    pub set_aside: BTreeMap<Key, Key>,
}

#[derive(Default)]
pub struct Mirror {
    /// What storage held when this tab last saw it.
    known: Contents,
    /// To be written with the next batch.
    pending: BTreeSet<Key>,
    /// To be tried again once something else is written.
    failed: BTreeSet<Key>,
    /// Names that are no longer used. Each is removed only once the item that it held is stored.
    old_names: BTreeMap<String, Option<Key>>,
    /// Whether there is a sign that a failed write would work now.
    has_room: bool,
}

impl Mirror {
    /// Whether a later release owns the data, which is then neither read nor written.
    pub fn is_newer(&self) -> bool {
        self.known.get(VERSION_NAME).is_some_and(|version| format::is_newer(version))
    }

    pub fn has_failures(&self) -> bool {
        !self.failed.is_empty()
    }

    /// Takes in all that storage holds.
    pub fn read_all(&mut self, mut contents: Contents, saved: &mut Saved, found: &mut Discoveries) {
        self.read(VERSION_NAME, contents.remove(VERSION_NAME), saved, found);
        let is_gone = |name: &&String| *name != VERSION_NAME && !contents.contains_key(*name);
        let gone: Vec<String> = self.known.keys().filter(is_gone).cloned().collect();
        for name in gone {
            self.read(&name, None, saved, found);
        }
        // Version 1 is merged into version 2. Its finished games keep their ids, so slots come
        // last.
        let mut entries = Vec::from_iter(contents);
        entries
            .sort_by_key(|(name, _)| (name.starts_with(VERSION_1_PREFIX), version1::is_slot(name)));
        for (name, value) in entries {
            self.read(&name, Some(value), saved, found);
        }
    }

    /// Takes in what storage now holds under one name.
    pub fn read(
        &mut self,
        name: &str,
        value: Option<String>,
        saved: &mut Saved,
        found: &mut Discoveries,
    ) {
        if self.known.get(name) == value.as_ref() {
            return;
        }
        if name == VERSION_NAME {
            return self.read_version(value, saved, found);
        }
        if self.is_newer() {
            return;
        }
        let before = self.remember(name, value.clone());
        self.old_names.remove(name);
        self.has_room |= value.is_none();
        if saved.unreadable().contains_key(name) {
            saved.forget(&Key::Unreadable(name.into()));
        }

        let theirs = value.as_deref().and_then(|value| format::decode_at(name, value));
        let key = format::key_of(name);
        match (value, theirs) {
            (Some(_), _) if name == version1::OBSOLETE_NAME => {
                _ = self.old_names.insert(name.into(), None)
            }
            (Some(value), None) => {
                saved.take_in(Item::Unreadable { name: name.into(), value });
                found.has_unreadable = true;
                // If this tab has a sound copy, that is written beside it.
                self.pending.extend(key);
            }
            (_, theirs) => match key.filter(|key| name_in_use(key, saved) == name) {
                Some(key) => {
                    let base = before.as_deref().and_then(format::decode);
                    self.read_item(key, base, theirs, saved, found);
                }
                None => self.read_old_name(name, theirs, saved),
            },
        }
    }

    fn read_version(
        &mut self,
        version: Option<String>,
        saved: &mut Saved,
        found: &mut Discoveries,
    ) {
        if version.is_some() {
            self.remember(VERSION_NAME, version);
            return;
        }
        *self = Self::default();
        saved.clear();
        found.is_erased = true;
    }

    fn read_old_name(&mut self, name: &str, item: Option<Item>, saved: &mut Saved) {
        let key = match item {
            None => return,
            // It was chosen again after a migration that was cut short.
            Some(item @ Item::Setting(setting)) if saved.has_chosen(setting) => item.key(),
            Some(item) => saved.merge(item).0,
        };
        self.old_names.insert(name.into(), Some(key));
    }

    /// `base` is what storage held when this tab last looked, and `theirs` is what it holds now.
    fn read_item(
        &mut self,
        key: Key,
        base: Option<Item>,
        theirs: Option<Item>,
        saved: &mut Saved,
        found: &mut Discoveries,
    ) {
        let mine = saved.item(&key);
        let is_unchanged = match (&base, &mine) {
            (Some(Item::Game(base)), Some(Item::Game(mine))) => base.has_same_play(mine),
            _ => base.as_ref().map(format::encode) == mine.as_ref().map(format::encode),
        };
        let Some(theirs) = theirs else {
            if is_unchanged {
                saved.forget(&key);
            } else {
                self.pending.insert(key);
            }
            return;
        };
        let keep = match (&mine, &theirs) {
            (Some(Item::Game(mine)), Item::Game(theirs)) => match &base {
                Some(Item::Game(base)) => merge_stored(Some(base), mine, theirs),
                _ => merge_stored(None, mine, theirs),
            },
            _ if is_unchanged => Keep::Theirs,
            (Some(Item::Study(mine)), Item::Study(theirs)) => mine.merge(theirs),
            // Another tab has gone on with what this one has deleted.
            (None, Item::Game(_) | Item::Study(_)) => Keep::Theirs,
            (
                _,
                Item::Score(_)
                | Item::Rated(_)
                | Item::Flashcard(_)
                | Item::Live(_)
                | Item::Club(_),
            ) => {
                saved.merge(theirs.clone());
                Keep::Mine
            }
            _ => Keep::Mine,
        };
        if keep == Keep::Mine {
            self.pending.insert(key);
            return;
        }
        // The stored copy keeps the id, so that it is not overwritten if the other cannot be
        // written.
        saved.take_in(theirs);
        let other = match (keep, mine) {
            (Keep::Both, Some(Item::Game(mine))) => Item::Game(mine.set_aside().into()),
            (Keep::Both, Some(Item::Study(mine))) => Item::Study(mine.set_aside()),
            _ => return,
        };
        let (new_key, _) = saved.merge(other);
        found.set_aside.insert(key, new_key);
    }

    /// The writes that bring storage up to date, if any are due.
    pub fn next_batch(&mut self, saved: &mut Saved) -> Option<Batch> {
        self.pending.extend(saved.take_changes());
        if self.is_newer() {
            return None;
        }
        if !self.pending.is_empty() || self.has_room {
            self.pending.extend(self.failed.iter().take(RETRIED_AT_ONCE).cloned());
        }
        let mut writes = Vec::new();
        for key in mem::take(&mut self.pending) {
            let name = name_in_use(&key, saved);
            let expected = self.known.get(&name).cloned();
            let value = saved.item(&key).as_ref().map(format::encode);
            self.failed.remove(&key);
            if value != expected {
                writes.push(Write { key: Some(key.clone()), name, expected, value });
                self.pending.insert(key);
            }
        }
        let is_stored = |key: &Key| !self.pending.contains(key) && !self.failed.contains(key);
        let replaced = self.old_names.extract_if(.., |_, key| key.as_ref().is_none_or(is_stored));
        for (name, _) in replaced {
            let expected = self.known.get(&name).cloned();
            writes.push(Write { key: None, name, expected, value: None });
        }
        if writes.is_empty() {
            return None;
        }
        Some(Batch { version: self.known.get(VERSION_NAME).cloned(), writes })
    }

    /// Takes in what became of the last batch. Whatever it left pending goes into the next.
    pub fn read_report(&mut self, report: Report, saved: &mut Saved, found: &mut Discoveries) {
        let has_removed = report.written.iter().any(|(_, value)| value.is_none());
        self.has_room = has_removed || (report.failed.is_empty() && !report.written.is_empty());
        for (name, value) in report.written {
            self.remember(&name, value);
        }
        for key in report.failed {
            self.pending.remove(&key);
            self.failed.insert(key);
        }
        for (name, value) in report.changed {
            self.read(&name, value, saved, found);
        }
    }

    /// Returns what was known before.
    fn remember(&mut self, name: &str, value: Option<String>) -> Option<String> {
        match value {
            Some(value) => self.known.insert(name.into(), value),
            None => self.known.remove(name),
        }
    }
}

/// Where an item is stored: under its own name, unless that would overwrite an unreadable value.
fn name_in_use(key: &Key, saved: &Saved) -> String {
    let mut name = format::name_of(key);
    if !matches!(key, Key::Unreadable(_)) {
        while saved.unreadable().contains_key(&name) {
            name.push(DETOUR);
        }
    }
    name
}
