//! Where the explainer learns which moves are good.

use baghchal::{Engine, Game, Host, Level, Limits, Move, Position, Repetition};

/// The nodes of a search for a move that looks natural.
const SUGGESTION_NODES: u64 = 10_000;

/// It is a trait so that the code for exact values stays out of the small worker.
pub trait Guide {
    /// Whether a move keeps the exact value, if that is proved.
    fn keeps_value(&mut self, position: &Position, played: Move) -> Option<bool>;

    /// Whether a move may be shown as good play.
    fn is_sound(&mut self, position: &Position, played: Move) -> bool;

    /// A sound move that looks natural. `None` once the game is over.
    fn best_move(&mut self, position: &Position) -> Option<Move>;
}

/// The guide without Master's data, which trusts Hard.
pub struct Searched<'a> {
    pub engine: &'a mut Engine,
    pub host: &'a mut dyn Host,
}

impl Guide for Searched<'_> {
    fn keeps_value(&mut self, _: &Position, _: Move) -> Option<bool> {
        None
    }

    fn is_sound(&mut self, _: &Position, _: Move) -> bool {
        true
    }

    fn best_move(&mut self, position: &Position) -> Option<Move> {
        let game = Game::new(*position, Repetition::Draw);
        let limits = Limits::default().with_nodes(SUGGESTION_NODES);
        self.engine
            .search(&game, Level::Hard, limits, 0, self.host)
            .ok()
            .map(|report| report.best_move())
    }
}
