//! Links and game records: written in one form, read in every form that people keep them in.
//!
//! ```
//! let games = baghchal_records::read("My first game\r\n1. C3 a1–b2 {bold} 2. d5 b2×d4")?;
//! let record = games[0].as_ref().expect("every move is legal");
//! assert_eq!(record.game.position().to_string(), "T2GT/3T1/5/5/4T g 18 1");
//! # Ok::<(), baghchal_records::Error>(())
//! ```
//!
//! This crate is part of the page's download, so it folds the few characters that matter by hand
//! and uses neither regular expressions nor Unicode tables.
#![warn(missing_docs)]

mod decode;
mod draft;
mod error;
mod lines;
mod link;
mod positions;
mod reader;
mod record;
mod words;

pub use decode::decode;
pub use error::{Error, LinkPart, ReadError};
pub use link::{Link, Player, SharedGame};
pub use reader::{Entry, find_games, read, read_bytes};
pub use record::{Found, GameResult, MoveNumber, Record};

/// The largest input that is read at all.
pub const MAX_INPUT_BYTES: usize = 1_000_000;
