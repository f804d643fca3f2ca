//! Moving between screens: by a tap, by a link, by Back, or by a reload.

mod link;
mod navigate;
mod open_link;
mod route;
mod snapshot;

pub(crate) use link::read_puzzle;
pub use link::take_part;
pub(crate) use open_link::{open_analysis, open_link};
pub use route::{Dialog, LiveChoice, PuzzleChoice, Question, Route};
pub use snapshot::HistoryEntry;
pub(crate) use snapshot::Snapshot;
