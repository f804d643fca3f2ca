//! Says what a move achieves or allows, and ranks a position's moves for the analysis board.
//!
//! It gives facts, and the page chooses the words. Like the exact values, they leave both draw
//! rules aside.

mod analysis;
mod analyst;
mod best_line;
pub mod board;
pub mod chances;
mod critical;
mod explainer;
mod explanation;
mod finding;
mod forced_wins;
mod guide;
mod ideas;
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
pub use explainer::{explain, explain_by_search};
pub use explanation::{Explanation, Question};
pub use reason::{Frame, Kind, Reason};
pub use theme::Theme;
