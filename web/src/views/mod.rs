//! One folder a screen. A view draws the state that it is handed, and sends messages.

mod analysis;
pub mod club;
mod course;
mod dialogs;
mod editor;
pub mod embed;
mod endgames;
mod home;
mod insights;
mod learn;
mod lesson;
mod live;
mod openings;
mod parts;
mod play;
mod puzzles;
mod screens;
mod trail;

pub use screens::Screens;
