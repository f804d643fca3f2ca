//! The one board. It knows no rules: it is handed a position, the legal moves and marks to draw,
//! and reports a move.

mod arrows;
mod coordinates;
mod diagram;
mod events;
mod geometry;
mod ink;
mod input;
mod keyboard;
mod marks;
mod names;
mod pieces;
mod points;
mod portrait;
mod selection;
mod tracking;
mod trays;
mod values;
mod view;

pub use diagram::Diagram;
pub use ink::{InkBoard, ink_portrait};
pub use keyboard::show_cursor_after_first_key;
pub use portrait::Portrait;
pub use values::value_symbol;
pub use view::Board;
