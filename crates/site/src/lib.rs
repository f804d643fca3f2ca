//! What `cargo xtask build` and `baghchal-server` both do to a finished site.

pub mod compress;
pub mod names;
pub mod page;
