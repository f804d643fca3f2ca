//! The screen on which a game is played.

mod aids;
mod computer;
mod message;
mod state;
mod timing;
mod update;

pub use aids::Loss;
pub use message::Message;
pub use state::{Hint, Play};
