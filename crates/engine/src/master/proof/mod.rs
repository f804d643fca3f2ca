//! Proving whether a side can win in the placement phase, by depth-first proof-number search.
//!
//! Each position has two numbers: what it may cost to prove that the side to move gets its way, and
//! that it does not. The search always works on the cheapest proof. The numbers only steer it, so a
//! poor guess costs time and never gives a wrong answer. Placements never repeat a position, so it
//! always ends.

mod numbers;
mod question;
mod search;
mod table;

pub use numbers::Numbers;
pub use question::{Node, Question};
pub use search::{Judge, Proof};
pub use table::ProofTable;
