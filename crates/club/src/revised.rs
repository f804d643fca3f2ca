use serde::{Deserialize, Serialize};

/// A value that counts its changes, so that the later of two copies can be told without a clock.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revised<T> {
    revision: u32,
    value: T,
}

impl<T: Clone + Ord> Revised<T> {
    pub fn new(value: T) -> Self {
        Self { revision: 0, value }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    pub fn revise(&mut self) -> &mut T {
        self.revision = self.revision.saturating_add(1);
        &mut self.value
    }

    /// Between equal revisions the values decide, so that both tabs choose the same one.
    pub fn merge(&mut self, other: &Self) {
        if *other > *self {
            self.clone_from(other);
        }
    }
}
