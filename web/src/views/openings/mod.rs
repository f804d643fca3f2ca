//! The opening guide: the list of plans, one plan's screen, and the plans that a game followed.

mod plans;
mod screen;

pub use plans::{followed_plans, plans};
pub use screen::opening_screen;
