//! The screens. Each has its own state and its own `Message`, and asks for effects through the context.

pub mod analysis;
pub mod course;
pub mod editor;
pub mod lesson;
pub mod live;
pub mod play;
mod playback;
pub mod puzzles;
mod screen;
pub mod solving;

pub use playback::Playback;
pub use screen::Screen;
