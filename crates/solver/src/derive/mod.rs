pub mod blocks;
pub mod filter;
pub mod knowledge;
pub mod puzzles;
pub mod samples;
pub mod scan;
pub mod thresholds;
pub mod tuning;
