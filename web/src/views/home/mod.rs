//! The home screen.

mod continuing;
mod learning;
mod screen;

pub use continuing::live_tile;
pub use screen::Home;
