//! Keeps the saved data in a store of keys and values that other tabs share. `docs/storage.md` describes it.

pub mod backup;
mod batch;
mod format;
mod mirror;
mod version1;

pub use batch::{Batch, Disk, Report, Snapshot};
pub use format::{VERSION_NAME, is_own};
pub(crate) use mirror::{Discoveries, Mirror};
