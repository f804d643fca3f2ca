//! When things happened by this device's own clock. Marks are saved, and never sent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::event::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mark {
    /// The event was signed here.
    Made(Id),
    /// The event has crossed this device's link: a relay has taken one's own, or the other's has arrived.
    /// A turn's time counts from here, which is why neither player is charged for the network.
    Crossed(Id),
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
            self.unsaved.push((mark, ms));
        }
    }
}
