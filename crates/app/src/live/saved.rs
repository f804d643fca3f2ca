use baghchal_live::LiveId;
use serde::{Deserialize, Serialize};

/// A live game's keys and events, until its end is confirmed. Only the live module can read them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedLive {
    pub id: LiveId,
    /// A set, in order.
    pub entries: Vec<String>,
}

impl SavedLive {
    pub(crate) fn with(&self, more: &[String]) -> Self {
        let mut entries = [&self.entries, more].concat();
        entries.sort();
        entries.dedup();
        Self { id: self.id, entries }
    }
}
