//! What holds back the six rungs that are not levels.

use crate::move_list::MoveList;
use crate::moves::Move;
use crate::position::Position;
use crate::rung::Rung;

/// How far a rung sees, and how well.
#[derive(Clone, Copy)]
pub struct Handicap {
    /// The most moves that it looks ahead.
    pub depth: u32,
    /// The most positions that it visits.
    pub nodes: u64,
    /// By how much it may misjudge a position, either way, in hundredths of a goat. It is well under half a goat,
    /// so that two errors together do not outweigh one.
    pub blur: i32,
    /// Whether it has a beginner's habits: it judges naively, and overlooks jumps along a diagonal.
    pub naive: bool,
}

impl Handicap {
    /// A level has none.
    pub const fn of(rung: Rung) -> Option<Self> {
        let (depth, nodes, blur) = match rung.number() {
            1 => (1, 100, 5),
            3 => (2, 1_000, 30),
            4 => (3, 220, 30),
            6 => (6, 4_000, 15),
            7 => (10, 17_000, 15),
            8 => (16, 200_000, 12),
            _ => return None,
        };
        Some(Self { depth, nodes, blur, naive: rung.number() == 1 })
    }

    /// The moves that it thinks of. Even a beginner finds a jump that wins, or that is all there is.
    pub fn noticed(self, position: &Position, moves: MoveList) -> MoveList {
        let is_overlooked = |mv| match mv {
            Move::Capture { from, to } => self.naive && from.file() != to.file() && from.rank() != to.rank(),
            _ => false,
        };
        let noticed = moves.filtered(|mv| !is_overlooked(mv) || position.after(mv).outcome().is_some());
        if noticed.is_empty() { moves } else { noticed }
    }
}
