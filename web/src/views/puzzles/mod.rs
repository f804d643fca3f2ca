//! The puzzles' screen, and the choice of a theme.

mod screen;
mod themes;

pub use screen::puzzles_screen;
pub use themes::themes;
