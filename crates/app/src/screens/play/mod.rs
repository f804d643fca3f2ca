//! The screen on which a game is played.

mod aids;
mod computer;
mod message;
mod rematch;
mod screen;
mod state;
mod timing;
mod update;

pub use aids::Loss;
pub use message::Message;
pub(crate) use rematch::NextGame;
pub use state::{Hint, Play};
