//! Facts into English and Nepali. `build.rs` makes the tables from `texts/`.

pub mod analysis;
mod announcements;
pub mod club;
#[cfg(test)]
mod compile;
pub mod editor;
pub mod embed;
mod errors;
pub mod game;
pub mod ladder;
pub mod learning;
pub mod live;
mod notices;
pub mod openings;
pub mod opponents;
pub mod play;
pub mod practice;
pub mod puzzles;
mod reasons;
pub mod review;
pub mod storage;
mod table;
pub mod terms;

pub use announcements::announcements;
pub use errors::{import_problem, objection};
pub use notices::notice;
#[cfg(feature = "prerender")]
pub use table::{TEXTS_OF_GAME, table};
pub use table::{Text, date, language, language_name, number, speak};
