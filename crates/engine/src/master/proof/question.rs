use crate::game::{Game, MOVE_LIMIT};
use crate::moves::Move;
use crate::position::Position;
use crate::side::Side;
use crate::symmetry::Canonical;

/// Whether one side can force a win.
#[derive(Clone, Copy)]
pub struct Question {
    /// The side that is to win. The other gets its way with a draw.
    pub side: Side,
    /// If the 80-move rule counts: the moves that it will still allow once the last goat is placed.
    pub allowance: Option<u8>,
}

impl Question {
    /// The question with no draw rule.
    pub const fn of(side: Side) -> Self {
        Self { side, allowance: None }
    }

    /// Whether the side to move can win before the 80 moves run out.
    pub fn in_time(game: &Game) -> Self {
        let position = game.position();
        Self { side: position.turn, allowance: Some(allowance(&position, game.moves_until_draw())) }
    }

    /// The same question about `next`, which `mv` has led to.
    #[inline]
    pub fn after(self, mv: Move, next: &Position) -> Self {
        let restarts = matches!(mv, Move::Capture { .. });
        Self {
            allowance: self
                .allowance
                .map(|old| if restarts { allowance(next, MOVE_LIMIT) } else { old }),
            ..self
        }
    }
}

fn allowance(position: &Position, moves_left: usize) -> u8 {
    let placement_moves =
        (2 * position.in_hand).saturating_sub(u8::from(position.turn == Side::Goats));
    (moves_left as u8).saturating_sub(placement_moves)
}

/// A question about a position.
#[derive(Clone, Copy)]
pub struct Node {
    /// The position.
    pub at: Canonical,
    /// The question.
    pub question: Question,
}

impl Node {
    /// How many bits [`Self::key`] uses.
    pub const KEY_BITS: u32 = Canonical::KEY_BITS + 8;

    /// A number that no other node has.
    #[inline]
    pub fn key(&self) -> u64 {
        self.at.key() << 8
            | u64::from(self.question.allowance.unwrap_or(127)) << 1
            | self.question.side as u64
    }

    /// Whether the side to move gets its way, given whether the question's side wins.
    #[inline]
    pub fn succeeds(&self, wins: bool) -> bool {
        wins == (self.at.position.turn == self.question.side)
    }
}
