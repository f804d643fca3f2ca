//! The play screen.

mod facts;
mod result;
mod screen;
mod status;
mod tips;
mod tools;

pub use screen::PlayScreen;
