//! Says what a move achieves or how it differs from a better one, and ranks a position's moves for
//! the analysis board.
//!
//! It gives facts, and the page chooses the words. Like the exact values, they leave both draw
//! rules aside.

mod analysis;
mod analyst;
mod best_line;
pub mod board;
pub mod chances;
#[cfg(any(test, feature = "check"))]
pub mod check;
mod comparison;
mod critical;
mod difference;
pub mod endgames;
mod explainer;
mod explanation;
mod finding;
mod forced_wins;
pub mod grade;
mod grip;
mod guide;
mod ideas;
mod mistake_theme;
mod proofs;
mod ranking;
mod reason;
mod solved;
#[cfg(test)]
mod tests;
mod theme;

pub use analysis::{Analysis, Candidate, Distance};
pub use analyst::Analyst;
pub use critical::critical_moves;
pub use difference::{Asset, Contrast, Difference, Tactic};
pub use explainer::{explain, explain_by_search};
pub use explanation::{Explanation, Question};
pub use mistake_theme::theme_of_mistake;
pub use reason::{Kind, Reason};
pub use theme::Theme;
