//! Links and game records: written in one form, read in every form that people keep them in.
//!
//! ```
//! let games = baghchal_records::read("My first game\r\n1. C3 a1–b2 {bold} 2. d5 b2×d4")?;
//! let record = games[0].as_ref().expect("every move is legal");
//! assert_eq!(record.game.position().to_string(), "T2GT/3T1/5/5/4T g 18 1");
//! # Ok::<(), baghchal_records::Error>(())
//! ```
//!
//! [`read`] reads a message or a file's text, and [`SharedGame::parse`] reads an address. A
//! [`Record`] and a [`SharedGame`] are written by displaying them. A [`Tree`] is a game with
//! variations and comments, and [`find_diagram`] reads a board that has no counts.
#![warn(missing_docs)]

mod address;
mod asides;
mod brackets;
mod characters;
mod diagram;
mod diagram_row;
mod draft;
mod encoding;
mod error;
mod escapes;
mod fragment;
mod games;
mod grammar;
mod headings;
mod limits;
mod lines;
mod link;
mod link_part;
mod player;
mod positions;
mod prose;
mod reader;
mod record;
mod result;
mod smileys;
mod tree;
mod tree_record;
mod variations;
mod words;
mod writer;

pub use address::link_parts;
pub use diagram::{Diagram, find_diagram};
pub use encoding::decode;
pub use error::{Error, TreeError};
pub use limits::MAX_INPUT_BYTES;
pub use link::{Link, SharedGame};
pub use link_part::LinkPart;
pub use player::Player;
pub use reader::read;
pub use record::{MoveNumber, Record};
pub use result::{End, GameResult};
pub use tree::{NodeId, Tree};
