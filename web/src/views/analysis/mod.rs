//! The analysis board, which is also the review.

mod candidates;
mod graph;
mod mistakes;
mod notes;
mod screen;
mod tools;

pub use screen::AnalysisScreen;
