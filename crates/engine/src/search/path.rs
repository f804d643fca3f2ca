//! The game's history and the line being searched, for the two draw rules.

use super::scale::MAX_DEPTH;
use crate::game::{Game, MOVE_LIMIT, Repetition};
use crate::position::Position;

pub struct Path {
    /// The positions that have occurred in the game as often as its rule allows.
    used_up: [u64; MOVE_LIMIT],
    used_up_count: usize,
    repetition: Repetition,
    /// By ply: the position, and the moves left before the 80-move draw.
    line: [(u64, i32); MAX_DEPTH as usize + 2],
    root_captured: u8,
}

impl Path {
    pub fn new(game: &Game) -> Self {
        let root = game.position();
        let mut path = Self {
            used_up: [0; MOVE_LIMIT],
            used_up_count: 0,
            repetition: game.repetition(),
            line: [(root.key(), game.moves_until_draw() as i32); MAX_DEPTH as usize + 2],
            root_captured: root.captured,
        };
        let history = game.since_capture();
        for (index, position) in history.iter().enumerate() {
            let is_last_allowed =
                path.repetition == Repetition::Strict || history[..index].contains(position);
            if position.in_hand == 0 && is_last_allowed {
                path.used_up[path.used_up_count] = position.key();
                path.used_up_count += 1;
            }
        }
        path
    }

    /// Whether the rules forbid extending the line to this position, at this ply.
    #[inline]
    pub fn forbids(&self, next: &Position, ply: i32) -> bool {
        match self.repetition {
            Repetition::Draw => false,
            Repetition::Forbid => self.is_used_up(next),
            Repetition::Strict => self.is_used_up(next) || self.is_in_line(next, ply as usize),
        }
    }

    #[inline]
    fn is_used_up(&self, position: &Position) -> bool {
        self.used_up_count > 0
            && position.captured == self.root_captured
            && self.used_up[..self.used_up_count].contains(&position.key())
    }

    /// A position comes back after four moves at the soonest, and with the same side to move.
    #[inline]
    fn is_in_line(&self, position: &Position, ply: usize) -> bool {
        let key = position.key();
        self.line[..ply.saturating_sub(3)].iter().rev().step_by(2).any(|earlier| earlier.0 == key)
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
                && (self.is_in_line(position, ply) || self.is_used_up(position))
    }

    #[inline]
    pub fn moves_left(&self, ply: i32) -> i32 {
        self.line[ply as usize].1
    }
}
