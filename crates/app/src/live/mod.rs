//! Live games, as the application sees them. The live module plays them; see `docs/live.md`.
//!
//! Nothing opens or closes a game by hand. After every message the module is brought into line with what is saved and
//! what is on the screen.

mod followed;
mod rounds;
mod saved;

pub use followed::{Followed, Lives};
pub use saved::SavedLive;
