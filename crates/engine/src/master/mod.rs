//! The Master level. A tablebase gives the exact values of the opening and of the movement phase.
//! The positions between them are too many to store. A neural network judges those, a filter says
//! where it may be wrong, and a search proves the rest.

pub mod claim;
mod compression;
pub mod features;
pub mod file;
mod knowledge;
mod movement;
pub mod network;
pub mod oracle;
mod placement;
pub mod player;
pub mod proof;
mod proved;
pub mod prover;
mod repetition;
pub mod ribbon;
mod root_search;
#[cfg(feature = "internals")]
pub mod self_check;
pub mod tablebase;
pub mod tablebase_value;
mod traps;
mod values;

pub use file::KnowledgeError;
pub use knowledge::Knowledge;
