//! What is made and found on the analysis board.

mod review;
mod save;
mod study;

pub use review::GameReview;
pub use study::{Content, Study, TITLE_LENGTH};
