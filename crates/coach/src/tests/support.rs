use baghchal::{Engine, Game, Host, Knowledge, Level, Limits, Move, Position, Value};
use fastrand::Rng;

use crate::{Explanation, Question, explain};

pub struct Timeless;

impl Host for Timeless {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }
}

pub fn master() -> Engine {
    let mut engine = Engine::new();
    engine.set_knowledge(
        Knowledge::from_bytes(include_bytes!("../../../../data/master.bin").into()).unwrap(),
    );
    engine
}

pub fn value(engine: &mut Engine, position: &Position) -> Value {
    engine.value(position, &mut Timeless).unwrap()
}

pub fn move_value(engine: &mut Engine, position: &Position, played: Move) -> Value {
    -value(engine, &position.play(played).unwrap())
}

pub fn question(fen: &str, played: &str) -> Question {
    Question {
        position: fen.parse().unwrap(),
        played: played.parse().unwrap(),
        mistake: None,
        better: None,
    }
}

pub fn explained(engine: &mut Engine, question: &Question) -> Explanation {
    explain(engine, question, &mut Timeless).unwrap()
}

/// A game of at most `length` moves, in which each side is Easy or Normal.
pub fn casual_game(rng: &mut Rng, length: usize) -> Game {
    let engine = &mut Engine::new();
    let levels = [(); 2].map(|()| if rng.bool() { Level::Easy } else { Level::Normal });
    let mut game = Game::default();
    while game.outcome().is_none() && game.moves().len() < length {
        let level = levels[game.moves().len() % 2];
        let report =
            engine.search(&game, level, Limits::default(), rng.u64(..), &mut Timeless).unwrap();
        game.play(report.best_move()).unwrap();
    }
    game
}
