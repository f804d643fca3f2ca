//! What the solver and the review share with the engine. It is not part of the stable interface.

pub use crate::geometry::BOARD;
pub use crate::master::features::{ACTIVE, BUCKETS, Features};
pub use crate::master::file::write as write_knowledge;
pub use crate::master::network::{Network, Odds};
pub use crate::master::prover::{CERTAIN, Margin};
pub use crate::master::tables::{Block, SLOTS};
pub use crate::master::verdict::Verdict;
pub use crate::ranking::{CHOOSE, rank, spread, squeeze, subsets};
use crate::search::Budget;
pub use crate::symmetry::{Class, Classes, transform};
use crate::{Engine, Host, Level, Limits, Move, PointSet, Position, Side};

/// How sure Master is that the side to move wins, and that it at least draws, leaving the draw rules
/// aside. `None` without Master's data.
pub fn appraise(engine: &mut Engine, position: &Position, limits: Limits, host: &mut dyn Host) -> Option<[Margin; 2]> {
    let budget = Budget::new(Level::Master, limits, host);
    engine.table.reset(budget.expected_nodes());
    Some(engine.master.as_mut()?.appraise(position, &mut engine.table, budget))
}

/// A position from bitboards, taken on trust.
#[inline]
pub const fn position(tigers: u32, goats: u32, turn: Side, in_hand: u8, captured: u8) -> Position {
    Position { tigers, goats, turn, in_hand, captured }
}

/// The position after a move that is known to be legal.
#[inline]
pub fn after(position: &Position, mv: Move) -> Position {
    position.after(mv)
}

#[inline]
pub const fn bits(points: PointSet) -> u32 {
    points.0
}

/// The same number for a position and all its reflections and rotations, and for no other.
pub fn canonical_key(position: &Position) -> u64 {
    let image = |symmetry| Position {
        tigers: transform(position.tigers, symmetry),
        goats: transform(position.goats, symmetry),
        ..*position
    };
    (0..8).map(|symmetry| image(symmetry).key()).fold(u64::MAX, u64::min)
}
