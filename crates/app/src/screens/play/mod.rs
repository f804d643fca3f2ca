//! The screen on which a game is played.

mod computer;
mod message;
mod state;
mod update;

pub use message::Message;
pub use state::{Hint, Play};
