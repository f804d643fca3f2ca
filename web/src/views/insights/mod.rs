//! The player's games, taken together.

mod charts;
mod screen;

pub use screen::insights_screen;
