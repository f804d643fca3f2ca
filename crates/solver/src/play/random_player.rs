//! Game-like play at random: mostly sound, at times careless, and seldom giving a goat away for
//! nothing.

use baghchal::{Move, Position, Side, Value};
use fastrand::Rng;

/// A player whose habits are drawn at random for each game.
pub struct RandomPlayer {
    /// How often a move is chosen without regard to its value.
    carelessness: f32,
    /// How often the goats avoid leaving a capture, and the tigers take one.
    greed: f32,
}

impl RandomPlayer {
    pub fn new(rng: &mut Rng) -> Self {
        Self {
            carelessness: [0.0, 0.0, 0.03, 0.12][rng.usize(..4)],
            greed: [0.0, 0.3, 0.6, 0.9][rng.usize(..4)],
        }
    }

    /// One of a position's moves, each given with where it leads and its value.
    pub fn choose(&self, moves: &[(Move, Position, Value)], rng: &mut Rng) -> (Move, Position) {
        let careless = rng.f32() < self.carelessness;
        let greedy = careless || rng.f32() < self.greed;
        let preference = |&&(mv, next, value): &&(Move, Position, Value)| {
            ((!careless).then_some(value), greedy && is_natural(mv, &next), rng.u32(..))
        };
        let &(mv, next, _) = moves.iter().max_by_key(preference).expect("the game goes on");
        (mv, next)
    }
}

/// Whether a tigers' move captures, or a goats' move leaves nothing to capture.
pub fn is_natural(mv: Move, next: &Position) -> bool {
    match next.turn() {
        Side::Goats => matches!(mv, Move::Capture { .. }),
        Side::Tigers => next.threatened_goats().is_empty(),
    }
}
