//! Which of several equally safe moves leaves a person the most ways to go wrong.

use core::cmp::Reverse;

use fastrand::Rng;

use super::prover::{Aim, Prover};
use crate::{Move, Position, Side};

/// The appeal of a move after which every reply goes wrong.
const TRAP: i32 = 1000;
/// The appeal of taking a goat, or of leaving none to take.
const THRIFT: i32 = 400;
/// A person plays a natural reply this many times as often as another.
const NATURAL_WEIGHT: i32 = 6;
/// While this many goats are in hand, chance has a greater say, so that openings vary.
const OPENING_IN_HAND: u8 = 18;

/// Sorts moves, the most appealing first. A reply goes wrong if it lets the mover reach `aim`.
pub fn sort(prover: &mut Prover, root: &Position, moves: &mut [Move], aim: Aim, rng: &mut Rng) {
    let whim = if root.in_hand >= OPENING_IN_HAND { TRAP / 4 } else { TRAP / 50 };
    rng.shuffle(moves);
    moves.sort_by_cached_key(|&mv| {
        let next = root.after(mv);
        Reverse(chance_of_error(prover, &next, aim) + THRIFT * i32::from(is_natural(mv, &next)) + rng.i32(0..whim))
    });
}

/// In thousandths.
fn chance_of_error(prover: &mut Prover, position: &Position, aim: Aim) -> i32 {
    let (mut wrong, mut total) = (0, 0);
    for reply in position.moves() {
        let next = position.after(reply);
        let weight = if is_natural(reply, &next) { NATURAL_WEIGHT } else { 1 };
        wrong += weight * (TRAP / 2 + prover.glance(&next, aim)).clamp(0, TRAP);
        total += weight;
    }
    wrong / total.max(1)
}

/// Whether a tigers' move captures, or a goats' move leaves nothing to capture.
pub fn is_natural(mv: Move, next: &Position) -> bool {
    match next.turn {
        Side::Goats => matches!(mv, Move::Capture { .. }),
        Side::Tigers => next.threatened_goats().is_empty(),
    }
}
