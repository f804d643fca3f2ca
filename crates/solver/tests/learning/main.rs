//! The shipped puzzles and course, held to the exact values of Master's data.

mod course;
mod puzzles;
mod task;
