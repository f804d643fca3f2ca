//! The analysis board. A review is this screen with a game on it.

mod answers;
mod lists;
mod message;
mod navigation;
mod open;
mod practice;
mod screen;
mod state;
mod update;
mod work;

pub use answers::Source;
pub use message::Message;
pub use state::{Analysis, Mode, Reviewing};
