//! Teaching the player: the first lesson, hints, puzzles and the review of a game.

mod activity;
mod hint;
mod lesson;
mod playback;
mod puzzles;
mod review;

pub use activity::view;
pub use hint::button as hint_button;
pub use lesson::offer as lesson_offer;
