//! What this tab knows of storage. It works out what to write, and what other tabs' writes mean here.

use super::batch::{Batch, Report, Snapshot, Write};
use super::format::{self, VERSION_1_PREFIX, VERSION_NAME};
use super::version1;
use crate::collections::{Map, Set};
use crate::games::{Keep, Match, merge_stored};
use crate::saved::{Item, Key, Saved, in_order};

/// How many failed writes are tried again at once, so that a full disk does not slow every move.
const RETRIED_AT_ONCE: usize = 200;

/// What reading storage brought that the player may need to know.
#[derive(Default)]
pub struct Discoveries {
    pub damaged: bool,
    /// Another tab erased everything.
    pub erased: bool,
    /// Games and studies that went two ways: the old key, and the one that this tab's copy has now.
    pub set_aside: Vec<(Key, Key)>,
}

#[derive(Default)]
pub struct Mirror {
    /// What storage held when this tab last saw it.
    known: Snapshot,
    /// To be written with the next batch.
    pending: Set<Key>,
    /// To be tried again once something else is written.
    failed: Set<Key>,
    /// Names from version 1, each removed only once the item that it became is stored.
    old_names: Map<String, Option<Key>>,
    /// Whether the last batch stored something and failed in nothing.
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
    pub fn read_all(&mut self, mut snapshot: Snapshot, saved: &mut Saved, found: &mut Discoveries) {
        self.read(VERSION_NAME, snapshot.remove(VERSION_NAME), saved, found);
        let is_gone = |name: &&String| *name != VERSION_NAME && !snapshot.contains_key(*name);
        for name in self.known.keys().filter(is_gone).cloned().collect::<Vec<String>>() {
            self.read(&name, None, saved, found);
        }
        // Version 2 is read first, and version 1 merged into it. A finished game keeps its id, so slots come last.
        let turn = |name: &str| usize::from(name.starts_with(VERSION_1_PREFIX)) + usize::from(version1::is_slot(name));
        for wanted in 0..=2 {
            for (name, value) in snapshot.extract_if(|name, _| turn(name) == wanted) {
                self.read(&name, Some(value), saved, found);
            }
        }
    }

    /// Takes in what storage now holds under one name.
    pub fn read(&mut self, name: &str, value: Option<String>, saved: &mut Saved, found: &mut Discoveries) {
        if self.known.get(name) == value.as_ref() || (self.is_newer() && name != VERSION_NAME) {
            return;
        }
        let before = self.remember(name, value.clone());
        if name == VERSION_NAME {
            if value.is_none() {
                *self = Self::default();
                saved.clear();
                found.erased = true;
            }
        } else if let Some(key) = format::key_of(name) {
            self.read_item(key, before.as_deref(), value.as_deref(), saved, found);
        } else if let Some(old_key) = name.strip_prefix(VERSION_1_PREFIX) {
            self.old_names.remove(name);
            let Some(value) = value else { return };
            let item = version1::decode(old_key, &value);
            found.damaged |= item.is_none() && old_key != version1::OBSOLETE_KEY;
            let key = item.map(|item| match item {
                // It was chosen again after a migration that was cut short.
                Item::Setting(setting) if saved.has_chosen(setting) => item.key(),
                _ => saved.merge(item),
            });
            self.old_names.insert(name.into(), key);
        }
    }

    fn read_item(
        &mut self,
        key: Key,
        before: Option<&str>,
        value: Option<&str>,
        saved: &mut Saved,
        found: &mut Discoveries,
    ) {
        let base = before.and_then(format::decode);
        let theirs = value.and_then(format::decode).filter(|item| item.key() == key);
        let mine = saved.item(&key);
        let is_unchanged = match (&base, &mine) {
            (Some(Item::Game(base)), Some(Item::Game(mine))) => base.has_same_play(mine),
            _ => base.as_ref().map(format::encode) == mine.as_ref().map(format::encode),
        };
        match (mine, theirs) {
            // This tab's copy, or nothing, is written over the damage.
            (_, None) if value.is_some() => {
                found.damaged = true;
                self.pending.insert(key);
            }
            (Some(_), None) if is_unchanged => saved.remove(key),
            (Some(Item::Game(mine)), Some(Item::Game(theirs))) => {
                let base = if let Some(Item::Game(base)) = &base { Some(&**base) } else { None };
                self.read_game(base, &mine, *theirs, saved, found);
            }
            (_, Some(theirs @ Item::Game(_))) => saved.take_in(theirs),
            (_, Some(theirs)) if is_unchanged => saved.take_in(theirs),
            (Some(Item::Study(mine)), Some(Item::Study(theirs))) => match mine.merge(&theirs) {
                Keep::Mine => _ = self.pending.insert(key),
                Keep::Theirs => saved.take_in(Item::Study(theirs)),
                Keep::Both => {
                    saved.take_in(Item::Study(theirs));
                    found.set_aside.push((key, saved.merge(Item::Study(mine.set_aside()))));
                }
            },
            (None, Some(theirs @ Item::Study(_))) => saved.take_in(theirs),
            (_, Some(theirs @ (Item::Score(_) | Item::Rated(_) | Item::Card(_) | Item::Live(_)))) => {
                self.pending.insert(saved.merge(theirs));
            }
            _ => _ = self.pending.insert(key),
        }
    }

    fn read_game(
        &mut self,
        base: Option<&Match>,
        mine: &Match,
        theirs: Match,
        saved: &mut Saved,
        found: &mut Discoveries,
    ) {
        let keep = merge_stored(base, mine, &theirs);
        if keep == Keep::Mine {
            self.pending.insert(Key::Game(mine.id));
            return;
        }
        saved.take_in(Item::Game(theirs.into()));
        // The stored copy keeps the id, so that nothing stored is overwritten if the other cannot be written.
        if keep == Keep::Both {
            found.set_aside.push((Key::Game(mine.id), saved.merge(Item::Game(mine.set_aside().into()))));
        }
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
        for key in in_order(self.pending.drain()) {
            let name = format::name_of(&key);
            let expected = self.known.get(&name).cloned();
            let value = saved.item(&key).as_ref().map(format::encode);
            self.failed.remove(&key);
            if value != expected {
                writes.push(Write { name, expected, value });
                self.pending.insert(key);
            }
        }
        let is_stored = |key: &Key| !self.pending.contains(key) && !self.failed.contains(key);
        for (name, _) in self.old_names.extract_if(|_, key| key.as_ref().is_none_or(is_stored)) {
            writes.push(Write { expected: self.known.get(&name).cloned(), name, value: None });
        }
        (!writes.is_empty()).then(|| Batch { version: self.known.get(VERSION_NAME).cloned(), writes })
    }

    /// Takes in what became of the last batch. Whatever it left pending goes into the next.
    pub fn read_report(&mut self, report: Report, saved: &mut Saved, found: &mut Discoveries) {
        self.has_room = report.failed.is_empty() && !report.written.is_empty();
        for (name, value) in report.written {
            self.remember(&name, value);
        }
        for key in report.failed.iter().filter_map(|name| format::key_of(name)) {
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
