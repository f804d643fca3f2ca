//! Hard's search, limited by nodes so that a review is the same on every device.

use baghchal::{Engine, Game, Host, Level, Limits, Move, Position, Repetition};
use baghchal::{Report, Score, Value};

const NODES: u64 = 40_000;
const THOROUGH_NODES: u64 = 1_200_000;
/// The end of the game, on the scale of Hard's scores. Each turn until it counts a goat less.
const END: i32 = 20_000;
const GOAT: i32 = 100;
/// Scores beyond this are forced ends.
pub const FORCED: i32 = END / 2;

pub struct Search<'a> {
    pub engine: &'a mut Engine,
    pub host: &'a mut dyn Host,
}

impl Search<'_> {
    /// `None` once the game is over.
    pub fn best_move(&mut self, position: Position) -> Option<Move> {
        self.report(position, NODES).map(|report| report.best_move())
    }

    /// The score for the side to move, in hundredths of a goat.
    pub fn score(&mut self, position: Position) -> i32 {
        if let Some(outcome) = position.outcome() {
            return if outcome.winner() == Some(position.turn()) { END } else { -END };
        }
        match self.report(position, NODES).map(|report| report.score()) {
            Some(Score::Mate(turns)) => END * turns.signum() - GOAT * turns,
            Some(Score::Estimate(score)) => score,
            _ => 0,
        }
    }

    /// The value for the side to move, if a forced end is in sight.
    pub fn proved_value(&mut self, position: Position) -> Option<Value> {
        match self.score(position) {
            FORCED.. => Some(Value::Win),
            score if score <= -FORCED => Some(Value::Loss),
            _ => None,
        }
    }

    /// A move that a longer search proves to win.
    pub fn winning_move(&mut self, position: Position) -> Option<Move> {
        let report = self.report(position, THOROUGH_NODES)?;
        matches!(report.score(), Score::Mate(1..)).then_some(report.best_move())
    }

    fn report(&mut self, position: Position, nodes: u64) -> Option<Report> {
        let game = Game::new(position, Repetition::Draw);
        let limits = Limits::default().with_nodes(nodes);
        self.engine.search(&game, Level::Hard, limits, 0, self.host).ok()
    }
}
