//! What the solver and the review share with the engine. It is not part of the stable interface.

use crate::engine::Engine;
pub use crate::geometry::BOARD;
use crate::level::Level;
pub use crate::master::features::{ACTIVE, BUCKETS, Features};
pub use crate::master::file::write as write_knowledge;
pub use crate::master::network::{Network, Odds};
pub use crate::master::prover::{CERTAIN, Margin};
pub use crate::master::tablebase::{Block, SLOTS};
pub use crate::master::tablebase_value::TablebaseValue;
use crate::moves::Move;
use crate::point_set::PointSet;
use crate::position::Position;
pub use crate::ranking::{CHOOSE, rank, spread, squeeze, subsets};
use crate::search::{Budget, Host, Limits, TranspositionTable};
use crate::side::Side;
pub use crate::symmetry::{Class, Classes, transform};

/// Finds positions' values with Master's search. It leaves the draw rules aside, so its results do not
/// depend on a game's history, and it keeps one transposition table for all of its searches.
#[derive(Default)]
pub struct ValueSearch(Option<TranspositionTable>);

impl ValueSearch {
    /// How sure Master is that the side to move wins, and that it at least draws. `None` without Master's data.
    pub fn margins(
        &mut self,
        engine: &mut Engine,
        position: &Position,
        limits: Limits,
        host: &mut dyn Host,
    ) -> Option<[Margin; 2]> {
        let master = engine.master.as_mut()?;
        // At full size the table never confuses positions, which a proof relies on.
        let table = self.0.get_or_insert_with(|| TranspositionTable::sized_for(u64::MAX));
        Some(master.margins(position, table, Budget::new(Level::Master, limits, host)))
    }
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
