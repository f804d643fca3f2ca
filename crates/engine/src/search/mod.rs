//! Iterative-deepening alpha-beta, shared by every level. Nothing here allocates while it searches.

mod alpha_beta;
mod budget;
mod heuristic;
mod move_order;
mod path;
mod report;
mod root;
mod scale;
mod table;

pub use alpha_beta::{Evaluator, Search};
pub use budget::{Budget, Host, Limits};
pub use heuristic::{Blur, Heuristic};
pub use report::{Report, Score};
pub use scale::WIN;
pub use table::{Bound, DEEP, TableEntry, TranspositionTable};
