//! The puzzles, the course, and the player's progress through them.

mod course;
mod fetched;
mod flashcard;
mod followed;
mod library;
mod openings;
mod progress;
mod puzzle;
mod puzzle_link;
mod puzzle_set;
mod rating;
mod results;

pub use baghchal_coach::Theme;
pub use course::{Exercise, Files, Syllabus};
pub use fetched::Fetched;
pub use flashcard::{Flashcard, Mistake};
pub use followed::Followed;
pub use library::{Download, Library};
pub use openings::{PLANS, Plan, Variation};
pub use progress::daily_token;
pub use puzzle::{Grade, Miss, Puzzle};
pub use puzzle_link::PuzzleLink;
pub use puzzle_set::PuzzleSet;
pub use rating::{Rated, RatedFor, Rating, Ratings};
pub(crate) use results::Try;
