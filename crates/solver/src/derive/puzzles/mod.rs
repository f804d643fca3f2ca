//! Finds, describes and rates the puzzles. The course's exercises are made of the same parts.

pub mod board;
pub mod command;
pub mod depth;
pub mod finding;
mod forcing;
pub mod games;
pub mod line;
mod mining;
pub mod rating;
pub mod refutations;
pub mod row;
pub mod theme;
pub mod values;
