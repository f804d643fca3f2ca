//! What the page asks the browser to do.

pub mod decoder;
