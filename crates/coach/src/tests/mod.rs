mod analysis;
mod differences;
mod reasons;
mod support;
