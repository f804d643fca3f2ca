//! Suggests positions for the course, and works out all that follows from those which were chosen.

#[cfg(test)]
mod advice;
pub mod command;
mod exercise;
mod reasons;
mod suggestions;
