//! What holds back the six levels that have no name. Each is Hard with a handicap.

use crate::level::Level;
use crate::move_list::MoveList;
use crate::moves::Move;
use crate::position::Position;

/// How far a level sees, and how well.
#[derive(Clone, Copy)]
pub struct Handicap {
    /// The most moves that it looks ahead.
    pub depth: u32,
    /// The most positions that it visits.
    pub nodes: u64,
    /// By how much it may misjudge a position, either way, in hundredths of a goat. It is well
    /// under half a goat, so that two errors together do not outweigh one.
    pub blur: i32,
    /// Whether it has a beginner's habits: it judges naively, and overlooks jumps along a diagonal.
    pub naive: bool,
}

impl Handicap {
    /// A named level has none.
    pub const fn of(level: Level) -> Option<Self> {
        let (depth, nodes, blur) = match level {
            Level::Rung1 => (1, 100, 5),
            Level::Rung3 => (2, 1_000, 30),
            Level::Rung4 => (3, 220, 30),
            Level::Rung6 => (6, 4_000, 15),
            Level::Rung7 => (10, 17_000, 15),
            Level::Rung8 => (16, 200_000, 12),
            _ => return None,
        };
        Some(Self { depth, nodes, blur, naive: matches!(level, Level::Rung1) })
    }

    /// The moves that it thinks of. Even a beginner finds a jump that wins, or that is all there
    /// is.
    pub fn noticed(self, position: &Position, moves: MoveList) -> MoveList {
        let is_overlooked = |mv| match mv {
            Move::Capture { from, to } => {
                self.naive && from.file() != to.file() && from.rank() != to.rank()
            }
            _ => false,
        };
        let noticed =
            moves.filtered(|mv| !is_overlooked(mv) || position.after(mv).outcome().is_some());
        if noticed.is_empty() { moves } else { noticed }
    }
}
