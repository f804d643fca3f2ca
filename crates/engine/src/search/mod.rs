//! Iterative-deepening alpha-beta, shared by every level. Nothing here allocates while it searches.

mod alpha_beta;
mod budget;
mod heuristic;
mod ordering;
mod path;
mod report;
mod root;
mod table;

pub use alpha_beta::{Judge, Search};
pub use budget::{Budget, Host, Limits};
pub use heuristic::Heuristic;
pub use report::{Report, Score};
pub use table::{Bound, Entry, FAR_DEPTH, Table};

pub const MAX_DEPTH: i32 = 63;
/// The score of a win on the board. A win `n` moves away scores `WIN - n`.
pub const WIN: i32 = 4000;
/// Scores beyond this are proved wins of known length.
pub const PROVED: i32 = WIN - 200;
