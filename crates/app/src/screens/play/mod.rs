//! The screen on which a game is played.

mod aids;
mod computer;
mod draws;
mod message;
mod rematch;
mod screen;
mod state;
mod talk;
mod timing;
mod update;

pub use aids::Loss;
pub use draws::DrawOffer;
pub use message::Message;
pub use state::{Hint, Play};
pub use talk::Occasion;
