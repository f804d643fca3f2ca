//! What the player's finished games say when they are taken together.

mod digest;
mod judging;
mod own_games;
mod summary;

pub use digest::Digest;
pub use judging::{Judging, Stage};
pub use own_games::MOST_GAMES;
pub use summary::{Summary, Tally};
