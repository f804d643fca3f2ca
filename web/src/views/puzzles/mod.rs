//! The puzzles' screen, and the list of them all.

mod list;
mod screen;

pub use list::PuzzleList;
pub use screen::PuzzlesScreen;
