//! Which move to try first. The better the guess, the more alpha-beta cuts off.

use crate::geometry;
use crate::move_list::CAPACITY;
use crate::moves::Move;
use crate::position::Position;
use crate::side::Side;

const HISTORY_LIMIT: i32 = 1 << 13;
const FORCING: i32 = 4 * HISTORY_LIMIT;
const HASH_MOVE: i32 = 16 * HISTORY_LIMIT;

/// The history heuristic: a move that refuted one line is likely to refute its neighbours.
pub struct History([[i16; 1024]; 2]);

impl History {
    pub const fn new() -> Self {
        Self([[0; 1024]; 2])
    }

    #[inline]
    pub fn adjust(&mut self, side: Side, mv: Move, bonus: i32) {
        let slot = &mut self.0[side as usize][usize::from(mv.code() & 1023)];
        *slot += (bonus - i32::from(*slot) * bonus.abs() / HISTORY_LIMIT) as i16;
    }
}

/// Hands out a list's indices, best first. It sorts lazily, as most nodes need only one or two.
pub struct MovePicker {
    /// The priority, with the move's index in the low six bits.
    ranks: [i32; CAPACITY],
    left: usize,
}

impl MovePicker {
    #[inline]
    pub fn new(position: &Position, moves: &[Move], history: &History, hash_move: u16) -> Self {
        let mut blocks = 0;
        let mut exposed = 0;
        if position.turn == Side::Goats {
            blocks = geometry::landings(position.tigers, position.goats);
            exposed = geometry::between(position.tigers, position.empty());
        }
        let mut ranks = [0; CAPACITY];
        for (index, (rank, &mv)) in ranks.iter_mut().zip(moves).enumerate() {
            let target = mv.target().bit();
            let forcing = matches!(mv, Move::Capture { .. }) | (blocks & target != 0);
            let priority =
                i32::from(history.0[position.turn as usize][usize::from(mv.code() & 1023)])
                    + FORCING * (2 * i32::from(forcing) - i32::from(exposed & target != 0))
                    + HASH_MOVE * i32::from(mv.code() == hash_move);
            *rank = priority << 6 | (63 - index as i32);
        }
        Self { ranks, left: moves.len() }
    }
}

impl Iterator for MovePicker {
    /// The move's index, and whether it captures or blocks a capture.
    type Item = (usize, bool);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        let mut best = self.ranks[self.left];
        for rank in &mut self.ranks[..self.left] {
            let worse = best.min(*rank);
            best = best.max(*rank);
            *rank = worse;
        }
        Some((63 - (best & 63) as usize, best >> 6 > FORCING / 2))
    }
}
