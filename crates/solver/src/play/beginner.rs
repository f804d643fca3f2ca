//! A scripted stand-in for someone who has just learnt the rules.

use baghchal::{Game, Move};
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
