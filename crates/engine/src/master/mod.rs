//! Master: exact tables where they fit, and a network with a search where they do not.

mod compression;
pub mod features;
pub mod file;
mod guile;
mod inquiry;
mod knowledge;
mod movement;
pub mod network;
mod placement;
pub mod player;
pub mod prover;
mod stamina;
pub mod tables;
pub mod verdict;

pub use file::KnowledgeError;
pub use knowledge::Knowledge;
