//! What outlasts a visit, and how it is kept in a store of keys and values that other tabs share.
//! `docs/storage.md` describes the format.

pub mod backup;
mod batch;
mod eviction;
mod format;
mod item;
mod merge;
mod mirror;
mod saved;
pub mod settings;
mod version1;

pub use batch::{Batch, Contents, Disk, Report};
pub(crate) use eviction::EvictionGuard;
pub use format::{VERSION_NAME, is_own};
pub use item::{Item, Key};
pub(crate) use merge::Merged;
pub(crate) use mirror::{Discoveries, Mirror};
pub use saved::Saved;
pub(crate) use saved::latest_first;
