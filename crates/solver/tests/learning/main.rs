//! The shipped puzzles, course and openings, held to the exact values of Master's data.

mod course;
mod openings;
mod puzzles;
mod task;
