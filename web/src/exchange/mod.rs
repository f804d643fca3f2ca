//! Games in and out of the page, with no server: links, records and files.

mod import;
mod share;

pub use import::view as import;
pub use share::{of_current_game as share_current, view as share};
