//! A live game: its invitation, and then its board.

mod lobby;
mod screen;
mod status;
mod tools;

pub use screen::live_screen;
pub use tools::greetings;
