//! Finds, describes and rates the puzzles. The course's exercises are made of the same parts.

pub mod command;
pub mod depth;
mod forced_win;
pub mod games;
pub mod line;
pub mod line_search;
mod miner;
pub mod rating;
pub mod refutations;
pub mod row;
pub mod theme;
pub mod values;
