//! All saved data as one text: a heading, the number of items, and then a line for each item.

mod entries;
mod reader;
mod restore;
mod writer;

use serde::{Deserialize, Serialize};

pub(crate) use reader::{Backup, find};
pub use reader::{Damage, Error};
pub(crate) use restore::restore;
pub use restore::{Restored, Tally};
pub use writer::write;

use super::eviction;
use super::item::Item;
use crate::notice;

pub const FILE_NAME: &str = "bagh-chal-data.txt";
/// The largest file that is imported. It is twice what browsers let a page store.
pub const MAX_BYTES: u64 = 10_000_000;
const HEADING: &str = "Bagh-Chal saved data, version";

/// The line under the heading, by which a backup is known to be whole.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Count {
    Backup { items: usize },
}

/// Whether an item says what this browser has been told, which does not hold for another.
fn is_about_this_browser(item: &Item) -> bool {
    let Item::Done(token) = item else { return false };
    token == eviction::WARNED || token.starts_with(notice::TOLD_OF_UNREADABLE)
}
