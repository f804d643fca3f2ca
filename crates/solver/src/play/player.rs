//! Whole games between the cheap rungs and the scripted players.

use baghchal::{Engine, Game, Level, Limits, Move, Side};
use fastrand::Rng;

use super::computer::Computer;

#[derive(Clone, Copy)]
pub enum Player {
    /// A rung below Hard.
    Rung(Level),
    Script(fn(&Game, &mut Rng) -> Move),
}

impl Player {
    pub fn choose(self, engine: &mut Engine, game: &Game, rng: &mut Rng) -> Move {
        match self {
            Self::Rung(level) => {
                // These rungs stop at their own depth. Without a clock, a busy machine plays the
                // same games.
                let computer = Computer { level, limits: Limits::unlimited() };
                computer.think(engine, game, rng.u64(..)).best_move()
            }
            Self::Script(choose) => choose(game, rng),
        }
    }
}

/// Plays a game to its end.
pub fn play_out(
    mut game: Game,
    goats: Player,
    tigers: Player,
    engine: &mut Engine,
    rng: &mut Rng,
) -> Game {
    while game.outcome().is_none() {
        let player = if game.position().turn() == Side::Goats { goats } else { tigers };
        let mv = player.choose(engine, &game, rng);
        game.play(mv).expect("both players make legal moves");
    }
    game
}

/// The side that has won, if one has.
pub fn winner(game: &Game) -> Option<Side> {
    game.outcome()?.winner()
}
