//! Games like those of people who are learning.

use baghchal::{Engine, Game, Level, Limits, Side};
use fastrand::Rng;

use super::computer::Computer;

/// A game between Easy and Normal, who has the goats if `index` is even.
pub fn casual_game(engine: &mut Engine, index: usize, rng: &mut Rng) -> Game {
    let mut game = Game::default();
    while game.outcome().is_none() {
        let is_normal = (game.position().turn() == Side::Goats) == index.is_multiple_of(2);
        // Both levels stop at their own depth. Without a clock, a busy machine plays the same
        // games.
        let computer = Computer {
            level: if is_normal { Level::Normal } else { Level::Easy },
            limits: Limits::unlimited(),
        };
        game.play(computer.think(engine, &game, rng.u64(..)).best_move())
            .expect("the move is legal");
    }
    game
}
