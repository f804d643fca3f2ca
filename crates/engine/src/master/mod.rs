//! The Master level. A tablebase gives the exact values of the opening and of the movement phase.
//! The positions between them are too many to store, so a neural network and a search judge those.

mod compression;
pub mod features;
pub mod file;
mod knowledge;
mod movement;
pub mod network;
mod placement;
pub mod player;
pub mod prover;
mod repetition;
mod root_search;
pub mod tablebase;
pub mod tablebase_value;
mod traps;

pub use file::KnowledgeError;
pub use knowledge::Knowledge;
