use baghchal::Move;

use crate::board::Points;
use crate::reason::{Kind, Reason};

/// A reason, with what shows it on the board.
pub struct Finding {
    pub reason: Reason,
    pub points: Points,
    pub line: Vec<Move>,
}

impl Finding {
    pub fn new(kind: Kind, points: Points) -> Self {
        Self::counting(kind, points, 0)
    }

    pub fn counting(kind: Kind, points: Points, count: u8) -> Self {
        Self { reason: Reason { kind, count }, points, line: Vec::new() }
    }

    /// `None` if there are no such points.
    pub fn about(kind: Kind, points: Points) -> Option<Self> {
        if points == 0 {
            return None;
        }
        Some(Self::new(kind, points))
    }
}
