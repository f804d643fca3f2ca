//! Judges single positions by Hard's search, for a review without exact values.

use baghchal::{
    Engine, Game, Host, Level, Limits, Move, Position, Repetition, Report, Score, Side,
};

use crate::verdict::Verdict;

/// Hard's score for the goats in an even game.
const EVEN: i32 = -40;
/// Hard cannot tell a theoretical draw from a win, so it calls a game decided once it foresees the
/// loss of a third goat.
const DECISIVE: i32 = 250;

/// A review is limited by nodes and not by time, so that it is the same on every device. But once a
/// slow device has taken this long, each further search gets only `HURRIED_NODES`.
const HURRY_AFTER_MS: u64 = 6000;
const HURRIED_NODES: u64 = 4000;

/// The nodes for one position.
#[derive(Clone, Copy)]
pub enum Effort {
    /// For the positions on either side of what looks like an error.
    Thorough = 1_200_000,
    /// For the positions of the game.
    Usual = 120_000,
    /// For the moves that were not played.
    Brief = 40_000,
}

pub struct Evaluator<'a> {
    engine: &'a mut Engine,
    host: &'a mut dyn Host,
}

impl<'a> Evaluator<'a> {
    pub fn new(engine: &'a mut Engine, host: &'a mut dyn Host) -> Self {
        Self { engine, host }
    }

    pub fn evaluate(&mut self, position: &Position, effort: Effort) -> Verdict {
        let mover = position.turn();
        if let Some(winner) = position.outcome().and_then(|outcome| outcome.winner()) {
            return Verdict::for_side(winner, 1, 100, true);
        }
        match self.search(*position, effort).map(|report| report.score()) {
            Some(Score::Mate(turns)) => {
                Verdict::for_side(mover, turns.signum(), 100 * turns.signum(), true)
            }
            Some(Score::Estimate(score)) => {
                estimate(if mover == Side::Goats { score } else { -score })
            }
            _ => Verdict::for_side(mover, 0, 0, false),
        }
    }

    /// `None` once the game is over.
    pub fn best_move(&mut self, position: Position) -> Option<Move> {
        self.search(position, Effort::Brief).map(|report| report.best_move())
    }

    pub fn is_hurried(&mut self) -> bool {
        self.host.elapsed_ms() >= HURRY_AFTER_MS
    }

    fn search(&mut self, position: Position, effort: Effort) -> Option<Report> {
        let nodes = if self.is_hurried() { HURRIED_NODES } else { effort as u64 };
        let game = Game::new(position, Repetition::Draw);
        self.engine
            .search(&game, Level::Hard, Limits::default().with_nodes(nodes), 0, self.host)
            .ok()
    }
}

/// Hard's score for the goats as a verdict, which names a winner once the lean reaches ±50.
fn estimate(score: i32) -> Verdict {
    let lean = (50 * (score - EVEN) / DECISIVE).clamp(-90, 90);
    Verdict::for_side(Side::Goats, lean / 50, lean, false)
}
