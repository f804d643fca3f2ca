pub mod knowledge;
pub mod samples;
