//! What every screen with a board hands to the page, and what it gets back.

mod move_list;
mod objection;
mod setup;
mod step;
mod view;

pub use move_list::{Flaw, MoveListView, Ply};
pub use objection::Objection;
pub use setup::{MOST_CAPTURES, Setup};
pub use step::Step;
pub use view::{Arrow, BoardView, Input, Marks, Refusal, Tone};
