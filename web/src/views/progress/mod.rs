//! The player's progress on one screen: what to do next, the rating, the ladder and the course.

mod course;
mod ladder;
mod rating;
mod screen;

pub use screen::progress_screen;
