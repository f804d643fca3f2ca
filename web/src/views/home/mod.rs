//! The home screen.

mod continuing;
mod doors;
mod screen;
mod start;

pub use continuing::live_tile;
pub use screen::Home;
