//! Writes that happen only if storage still holds what this tab last saw there, so a stale tab
//! overwrites nothing.

use std::collections::BTreeMap;

use super::format::{VERSION, VERSION_NAME, is_newer, is_own};
use super::item::Key;

/// Everything that the game has in storage, by name.
pub type Contents = BTreeMap<String, String>;

/// A store of text by name: localStorage in the page, and a map in tests.
pub trait Disk {
    fn names(&self) -> Vec<String>;
    fn get(&self, name: &str) -> Option<String>;
    /// Sets a value, or removes it, and returns whether that worked.
    fn set(&mut self, name: &str, value: Option<&str>) -> bool;

    fn contents(&self) -> Contents {
        let names = self.names().into_iter().filter(|name| is_own(name));
        names.filter_map(|name| self.get(&name).map(|value| (name, value))).collect()
    }

    /// Removes all the game's data, unless a later release has written it. The version goes first:
    /// it tells other tabs.
    fn erase(&mut self) {
        if !self.get(VERSION_NAME).is_some_and(|version| is_newer(&version)) {
            self.set(VERSION_NAME, None);
            for name in self.contents().keys() {
                self.set(name, None);
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// The version that this tab last saw.
    pub(super) version: Option<String>,
    pub(super) writes: Vec<Write>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Write {
    /// The item that it stores or removes. The removal of an old name has none.
    pub key: Option<Key>,
    pub name: String,
    pub expected: Option<String>,
    /// `None` removes it.
    pub value: Option<String>,
}

/// What became of a [`Batch`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub(super) written: Vec<(String, Option<String>)>,
    /// What stood there instead of the value expected.
    pub(super) changed: Vec<(String, Option<String>)>,
    /// Storage is blocked or full.
    pub(super) failed: Vec<Key>,
}

impl Report {
    /// Whether it shows that another tab has written something.
    pub(crate) fn has_news(&self) -> bool {
        !self.changed.is_empty()
    }
}

impl Batch {
    pub fn apply(self, disk: &mut impl Disk) -> Report {
        let mut report = Report::default();
        let version = disk.get(VERSION_NAME);
        if version != self.version {
            report.changed.push((VERSION_NAME.into(), version));
            return report;
        }
        // Raising the version comes first, because it stops a tab of the first release from
        // writing.
        if version.as_deref() != Some(VERSION) {
            if !disk.set(VERSION_NAME, Some(VERSION)) {
                report.failed = self.writes.into_iter().filter_map(|write| write.key).collect();
                return report;
            }
            report.written.push((VERSION_NAME.into(), Some(VERSION.into())));
        }
        for Write { key, name, expected, value } in self.writes {
            let found = disk.get(&name);
            if found != expected {
                report.changed.push((name, found));
            } else if disk.set(&name, value.as_deref()) {
                report.written.push((name, value));
            } else {
                report.failed.extend(key);
            }
        }
        report
    }
}
