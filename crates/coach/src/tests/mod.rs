mod analysis;
mod differences;
mod endgames;
mod reasons;
mod support;
