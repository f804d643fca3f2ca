//! Works out the lines of the opening guide, from a short list of plans and the grades.

mod choice;
pub mod command;
mod line;
mod plan;
mod traps;
mod tree;
mod votes;
