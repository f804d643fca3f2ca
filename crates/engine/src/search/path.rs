//! The game's history and the line being searched, for the two draw rules.

use super::scale::MAX_DEPTH;
use crate::game::{Game, MOVE_LIMIT, Repetition};
use crate::position::Position;

pub struct Path {
    /// The positions that have occurred twice in the game.
    twice: [u64; MOVE_LIMIT],
    twice_count: usize,
    forbid: bool,
    /// By ply: the position, and the moves left before the 80-move draw.
    line: [(u64, i32); MAX_DEPTH as usize + 2],
    root_captured: u8,
}

impl Path {
    pub fn new(game: &Game) -> Self {
        let root = game.position();
        let mut path = Self {
            twice: [0; MOVE_LIMIT],
            twice_count: 0,
            forbid: game.repetition() == Repetition::Forbid,
            line: [(root.key(), game.moves_until_draw() as i32); MAX_DEPTH as usize + 2],
            root_captured: root.captured,
        };
        let history = game.since_capture();
        for (index, position) in history.iter().enumerate() {
            if position.in_hand == 0 && history[..index].contains(position) {
                path.twice[path.twice_count] = position.key();
                path.twice_count += 1;
            }
        }
        path
    }

    /// Whether the rules forbid moving to this position.
    #[inline]
    pub fn forbids(&self, next: &Position) -> bool {
        self.forbid && self.has_occurred_twice(next)
    }

    #[inline]
    fn has_occurred_twice(&self, position: &Position) -> bool {
        self.twice_count > 0
            && position.captured == self.root_captured
            && self.twice[..self.twice_count].contains(&position.key())
    }

    /// Extends the line, and says whether that draws. One repetition within the line counts as a
    /// draw, because a side that had anything better would have played it the first time.
    #[inline]
    pub fn enter(&mut self, position: &Position, ply: i32) -> bool {
        let ply = ply as usize;
        let key = position.key();
        let (parent, left) = self.line[ply - 1];
        let captured = (parent >> 50 & 7) as u8 != position.captured;
        let left = if captured { MOVE_LIMIT as i32 } else { left - 1 };
        self.line[ply] = (key, left);
        left == 0
            || position.in_hand == 0
                && (self.line[..ply.saturating_sub(3)]
                    .iter()
                    .rev()
                    .step_by(2)
                    .any(|earlier| earlier.0 == key)
                    || self.has_occurred_twice(position))
    }

    #[inline]
    pub fn moves_left(&self, ply: i32) -> i32 {
        self.line[ply as usize].1
    }
}
