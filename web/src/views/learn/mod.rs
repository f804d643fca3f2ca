//! Where learning begins: the puzzles, and the course as a path.

mod path;
mod screen;

pub use screen::learn_screen;
