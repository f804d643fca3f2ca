//! Where the explainer learns which moves are good.

use baghchal::{Engine, Game, Host, Level, Limits, Move, Position, Repetition};

use crate::finding::Finding;
use crate::reason::Kind;

/// The nodes of a search for a move that looks natural.
const SUGGESTION_NODES: u64 = 10_000;

/// It is a trait so that the code for exact values stays out of the small worker.
pub trait Guide {
    /// Whether a move may be shown as good play.
    fn is_sound(&mut self, position: &Position, played: Move) -> bool;

    /// A sound move that looks natural. `None` once the game is over.
    fn best_move(&mut self, position: &Position) -> Option<Move>;

    /// The moves among which the sound ones are worth a look.
    fn candidates(&mut self, position: &Position) -> Vec<Move>;

    /// What only exact values show about a move. It need not look for kinds that are less telling
    /// than `least`.
    fn idea(&mut self, position: &Position, played: Move, least: Kind) -> Option<Finding>;
}

/// The guide without Master's data, which trusts Hard.
pub struct Searched<'a> {
    pub engine: &'a mut Engine,
    pub host: &'a mut dyn Host,
}

impl Guide for Searched<'_> {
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

    fn candidates(&mut self, position: &Position) -> Vec<Move> {
        self.best_move(position).as_slice().to_vec()
    }

    fn idea(&mut self, _: &Position, _: Move, _: Kind) -> Option<Finding> {
        None
    }
}
