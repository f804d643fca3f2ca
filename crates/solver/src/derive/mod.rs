pub mod knowledge;
pub mod puzzles;
pub mod samples;
