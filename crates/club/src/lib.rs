//! A tournament on one device: its players, pairings, results and standings.
//!
//! [`Roster::read`] finds the names in a pasted text, and [`Format::suggested`] says how they might
//! play. A [`Tournament`] then takes turns of [`pair`](Tournament::pair) and
//! [`enter`](Tournament::enter) until it has a [`podium`](Tournament::podium). All chance comes
//! from its seed. The crate holds facts, and leaves the words to the page.

mod error;
mod export;
mod format;
mod knockout;
mod lot;
mod marker;
mod merge;
pub mod name;
mod player;
mod results;
mod revised;
mod roster;
mod round;
mod round_robin;
mod saved;
mod standings;
mod swiss;
mod tournament;

pub use error::Error;
pub use format::{Format, Games, TieBreak};
pub use player::{Player, PlayerId, Presence};
pub use results::{Game, GameId, Outcome};
pub use revised::Revised;
pub use roster::Roster;
pub use round::{Pairing, Round};
pub use standings::Standing;
pub use tournament::Tournament;

/// The fewest players that a tournament can start with.
pub const MIN_PLAYERS: usize = 2;
/// The most players that can be entered.
pub const MAX_PLAYERS: usize = 256;
/// The most characters in a name.
pub const MAX_NAME: usize = 100;
