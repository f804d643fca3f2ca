//! Fits the estimate of the practical chances to seeded games, and checks it on others.

mod calibration;
pub mod command;
mod fit;
pub mod samples;
