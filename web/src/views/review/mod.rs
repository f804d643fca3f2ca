//! The review's screen.

mod findings;
mod graph;
mod play_on;
mod screen;

pub use play_on::PlayOn;
pub use screen::ReviewScreen;
