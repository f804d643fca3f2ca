//! The screen of a live game: its invitation, and then its board.
//!
//! The live module decides all that happens in it. A move goes to the module from `take_input`, and
//! is shown when the module's report comes back to `hear_live`.

mod screen;
mod state;

pub use state::{Live, Message};
