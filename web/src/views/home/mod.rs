//! The home screen.

mod continuing;
mod learning;
mod screen;

pub use screen::Home;
