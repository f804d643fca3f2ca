//! Exact values, from the answers to two questions: can this side win, and can the other?

use alloc::vec::Vec;

use super::proof::{Judge, Proof, Question};
use crate::moves::Move;
use crate::position::Position;
use crate::value::Value;

/// The nodes that each move gets in the first round. Each later round gives it four times as many.
const FIRST_ROUND: u64 = 2000;

impl<J: Judge> Proof<'_, '_, J> {
    /// The value of a position. `None` if the search paused first.
    pub fn value(&mut self, position: &Position) -> Option<Value> {
        let win = Question::of(position.turn);
        let hold = Question::of(position.turn.opponent());
        // If the side to move cannot hold, whether it wins is no question.
        if self.seems_to_succeed(position, hold) {
            if self.succeeds(position, win)? {
                return Some(Value::Win);
            }
            Some(if self.succeeds(position, hold)? { Value::Draw } else { Value::Loss })
        } else if self.succeeds(position, hold)? {
            Some(if self.succeeds(position, win)? { Value::Win } else { Value::Draw })
        } else {
            Some(Value::Loss)
        }
    }

    /// Tells `found` the value of each move, the quick ones first, until it returns false or the
    /// budget is spent. Says whether it has told them all.
    pub fn move_values(
        &mut self,
        position: &Position,
        mut found: impl FnMut(&J, Move, Value) -> bool,
    ) -> bool {
        let mut open: Vec<_> =
            position.moves().into_iter().filter(|&mv| self.judge.allows(mv)).collect();
        let mut nodes = FIRST_ROUND;
        while !open.is_empty() {
            let mut later = Vec::new();
            for mv in open {
                self.pause_at = self.budget.nodes.saturating_add(nodes);
                match self.value(&position.after(mv)) {
                    Some(value) if !found(&self.judge, mv, -value) => return false,
                    Some(_) => {}
                    None => later.push(mv),
                }
            }
            if self.budget.spent && !later.is_empty() {
                return false;
            }
            open = later;
            nodes = nodes.saturating_mul(4);
        }
        self.pause_at = u64::MAX;
        true
    }
}
