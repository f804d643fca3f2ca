//! Checks what an explanation says, with code that only lists and plays moves. It shares nothing
//! with the explainer.

mod claims;
mod differences;
mod rules;

pub use claims::is_true_of;
pub use differences::is_true_difference;
