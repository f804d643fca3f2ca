//! Live games, as the application sees them. The live module plays them; see `docs/live.md`.
//!
//! Nothing opens or closes a game by hand. After every message the module is brought into line with
//! what is saved and what is on the screen.

mod attention;
mod games;
mod rounds;
mod saved;
mod sync;

pub use attention::Attention;
pub(crate) use games::sent_token;
pub use games::{LiveGame, LiveGames};
pub use saved::SavedLive;
pub(crate) use sync::{LiveNews, deleted_token};
