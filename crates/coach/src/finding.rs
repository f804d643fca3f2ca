use baghchal::Move;

use crate::board::Points;
use crate::reason::{Frame, Kind, Reason};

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
        Self { reason: Reason { kind, count, frame: Frame::Played }, points, line: Vec::new() }
    }

    /// `None` if there are no such points.
    pub fn about(kind: Kind, points: Points) -> Option<Self> {
        if points == 0 {
            return None;
        }
        Some(Self::new(kind, points))
    }

    pub fn kind(&self) -> Kind {
        self.reason.kind
    }

    /// Makes a finding about the last of `moves` into one about the move before them.
    pub fn at_end_of(mut self, moves: &[Move]) -> Self {
        self.reason.frame = Frame::Line(moves.len() as u8 - 1);
        self.line = [moves, &self.line].concat();
        self
    }

    /// Its line does not follow the played move, and so is dropped.
    pub fn missed(mut self) -> Self {
        self.reason.frame = Frame::Missed;
        self.line.clear();
        self
    }
}
