//! The climb from Nagarkot to Sagarmatha, and the player's rating.

mod map;
mod screen;

pub use screen::trail_screen;
