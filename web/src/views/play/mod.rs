//! The play screen.

mod facts;
mod result;
mod screen;
mod status;
mod tips;
mod tools;

pub use facts::facts;
pub use result::banner;
pub use screen::{game_stage, play_screen};
pub use status::turn_and_note;
