//! One folder a screen. A view draws the state that it is handed, and sends messages.

mod dialogs;
mod home;
mod lesson;
mod parts;
mod play;
mod puzzles;
mod review;
mod screens;

pub use screens::Screens;
