//! Seeded positions to tune and to check on.

use baghchal::internals::position;
use baghchal::{Position, Side};
use fastrand::Rng;

use super::random_player::RandomPlayer;
use crate::solve::Solution;
use crate::solve::variant::CAPTURE_COUNTS;

/// Any valid position with this many goats in hand, whether or not a game can reach it.
pub fn scattered(in_hand: u8, rng: &mut Rng) -> Position {
    let captured = rng.u8(..CAPTURE_COUNTS.min(21 - in_hand));
    let mut points: Vec<u32> = (0..25).map(|point| 1 << point).collect();
    rng.shuffle(&mut points);
    let (tigers, rest) = points.split_at(4);
    let goats = &rest[..usize::from(20 - in_hand - captured)];
    let turn = if rng.bool() { Side::Goats } else { Side::Tigers };
    position(tigers.iter().sum(), goats.iter().sum(), turn, in_hand, captured)
}

/// Where game-like play stands after this many moves, or where it has ended.
pub fn played(solution: &Solution, moves: usize, rng: &mut Rng) -> Position {
    let player = RandomPlayer::new(rng);
    let mut position = Position::START;
    for _ in 0..moves {
        if position.outcome().is_none() {
            position = player.choose(&solution.moves(&position).collect::<Vec<_>>(), rng).1;
        }
    }
    position
}
