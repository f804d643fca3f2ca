//! The dialogs that have a state of their own.

pub mod filter;
pub mod games;
pub mod import;
mod input;
pub mod new_game;
mod players;
