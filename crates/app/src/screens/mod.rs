//! The screens. Each has its own state and its own `Message`, and asks for effects through the
//! context.

pub mod analysis;
pub mod course;
pub mod drill;
pub mod editor;
pub mod endgames;
pub mod insights;
pub mod lesson;
pub mod live;
mod logic;
pub mod menus;
mod message;
pub mod opening;
pub mod play;
pub(crate) mod playback;
pub mod puzzles;
mod screen;
pub mod solving;
mod view;

pub use message::Message;
pub use playback::Playback;
pub use screen::Screen;
pub use view::ScreenView;
