//! What the solver, the coach and the worker share with the engine. It is not part of the stable
//! interface.

use crate::engine::Engine;
pub use crate::geometry::{BOARD, adjacent, landings};
use crate::level::Level;
pub use crate::master::claim::{BANDS, Claim, GROUPS, key_count};
pub use crate::master::features::{ACTIVE, BUCKETS, Features};
pub use crate::master::file::{Sections, write as write_knowledge};
pub use crate::master::network::{Network, Odds};
pub use crate::master::oracle::{Oracle, Trust};
pub use crate::master::proof::{Judge, Node, Numbers, Proof, ProofTable, Question};
pub use crate::master::ribbon::{Equation, may_contain, scramble};
pub use crate::master::self_check::computes_rightly;
pub use crate::master::tablebase::{Block, SLOTS};
pub use crate::master::tablebase_value::TablebaseValue;
use crate::moves::Move;
use crate::point_set::PointSet;
use crate::position::Position;
pub use crate::ranking::{CHOOSE, rank, spread, squeeze, subsets};
pub use crate::search::Budget;
use crate::search::{Host, Limits};
use crate::side::Side;
pub use crate::symmetry::{Canonical, Class, Classes, transform};
use crate::value::Unknown;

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

/// Whether `side` can force a win. It is half of what [`Engine::value`] proves, and so it is
/// quicker.
pub fn wins(
    engine: &mut Engine,
    position: &Position,
    side: Side,
    host: &mut dyn Host,
) -> Result<bool, Unknown> {
    let master = engine.master.as_mut().ok_or(Unknown::NoKnowledge)?;
    master.wins(position, side, &mut Budget::new(Level::Master, Limits::unlimited(), host))
}

/// The moves of best play to the next capture or the end. It is known where all goats are placed
/// and one side wins.
pub fn distance(engine: &mut Engine, position: &Position) -> Option<u8> {
    engine.master.as_mut()?.distance(position)
}
