//! When things happened by this device's own clock. Marks are never sent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::event::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mark {
    /// The event was signed here.
    Made(Id),
    /// The event has crossed this device's link: a relay has taken one's own, or the other's has
    /// arrived.
    Crossed(Id),
    /// It crossed while the device was connected, and not in a relay's list of what it stores. This
    /// is not saved.
    Witnessed(Id),
    /// The relay that brought the event did not have it yet. This is not saved.
    Missing(Id),
}

#[derive(Clone, Debug, Default)]
pub struct Marks {
    times: BTreeMap<Mark, u64>,
    pub unsaved: Vec<(Mark, u64)>,
}

impl Marks {
    pub fn get(&self, mark: Mark) -> Option<u64> {
        self.times.get(&mark).copied()
    }

    /// The earliest time holds, so that neither a reload nor a second tab restarts a clock.
    pub fn set(&mut self, mark: Mark, ms: u64) {
        if self.get(mark).is_none_or(|earlier| ms < earlier) {
            self.times.insert(mark, ms);
            if matches!(mark, Mark::Made(_) | Mark::Crossed(_)) {
                self.unsaved.push((mark, ms));
            }
        }
    }
}
