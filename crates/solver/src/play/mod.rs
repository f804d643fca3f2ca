pub mod computer;
pub mod hunter;
pub mod wanderer;
