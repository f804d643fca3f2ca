#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

extern crate alloc;

mod engine;
mod fen;
mod game;
mod geometry;
mod habits;
mod handicap;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod legality;
mod level;
mod master;
mod move_list;
mod movegen;
mod moves;
mod notation;
mod outcome;
mod point;
mod point_set;
mod position;
mod ranking;
mod search;
mod side;
mod symmetry;
mod value;

pub use engine::{Engine, SearchError};
pub use fen::Fen;
pub use game::{Game, Repetition};
pub use legality::IllegalMove;
pub use level::Level;
pub use master::{Knowledge, KnowledgeError};
pub use move_list::MoveList;
pub use moves::Move;
pub use notation::NotationError;
pub use outcome::Outcome;
pub use point::Point;
pub use point_set::PointSet;
pub use position::{Position, PositionError};
pub use search::{Host, Limits, Report, Score};
pub use side::Side;
pub use value::{Unknown, Value};
