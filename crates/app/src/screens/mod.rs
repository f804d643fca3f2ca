//! The screens. Each has its own state and its own `Message`, and asks for effects through the context.

pub mod lesson;
pub mod play;
mod playback;
pub mod puzzles;
pub mod review;
mod screen;

pub use playback::Playback;
pub use screen::Screen;
