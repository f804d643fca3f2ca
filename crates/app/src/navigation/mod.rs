//! Moving between screens: by a tap, by a link, by Back, or by a reload.

mod navigate;
mod open_link;
mod route;
mod snapshot;

pub(crate) use open_link::{open_analysis, open_link};
pub use route::{Dialog, LiveChoice, PuzzleChoice, Question, Route};
pub use snapshot::HistoryEntry;
pub(crate) use snapshot::Snapshot;
