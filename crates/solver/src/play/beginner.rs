//! Scripted stand-ins for someone who has just learnt the rules.

use std::cmp::Reverse;

use baghchal::{Game, Move, Side};
use fastrand::Rng;

use super::random_player::is_natural;

/// The beginner moves without looking once in this many moves.
const CARELESS_ONE_IN: u8 = 5;

/// It has no plan. When it looks, it wins if it can, and otherwise captures or leaves nothing to
/// capture.
pub fn beginners_move(game: &Game, rng: &mut Rng) -> Move {
    let looks = rng.u8(..CARELESS_ONE_IN) != 0;
    let preference = |&mv: &Move| {
        let next = game.position().play(mv).expect("the move is legal");
        let wins = looks && next.outcome().is_some();
        (wins, looks && is_natural(mv, &next), rng.u32(..))
    };
    game.legal_moves().into_iter().max_by_key(preference).expect("the game goes on")
}

/// The beginner who always looks. As goats it leaves as few goats to capture as it can, and then
/// the tigers as few moves.
pub fn careful_move(game: &Game, rng: &mut Rng) -> Move {
    let preference = |&mv: &Move| {
        let next = game.position().play(mv).expect("the move is legal");
        let exposed = match next.turn() {
            Side::Tigers => next.threatened_goats().len(),
            Side::Goats => 0,
        };
        let wins = next.outcome().is_some();
        (wins, is_natural(mv, &next), Reverse(exposed), Reverse(next.moves().len()), rng.u32(..))
    };
    game.legal_moves().into_iter().max_by_key(preference).expect("the game goes on")
}

/// Any move that captures or leaves nothing to capture, or failing that any move at all.
pub fn aimless_move(game: &Game, rng: &mut Rng) -> Move {
    let preference = |&mv: &Move| {
        let next = game.position().play(mv).expect("the move is legal");
        (is_natural(mv, &next), rng.u32(..))
    };
    game.legal_moves().into_iter().max_by_key(preference).expect("the game goes on")
}
