//! Evaluates single positions with the engine: as Master if it has the data, or else as Hard.

use baghchal::{
    Engine, Estimate, Estimator, Game, Host, Level, Limits, Move, Position, Repetition, Report, Score, Side,
};

use crate::smoothing::{Evaluation, Margin};
use crate::verdict::Verdict;

/// Hard's score for the goats in an even game.
const EVEN: i32 = -40;
/// Hard cannot tell a theoretical draw from a win, so it calls a game decided once it foresees the
/// loss of a third goat.
const DECISIVE: i32 = 250;
/// Hard visits positions this many times as fast as Master.
const HARD_SPEED: u64 = 4;

/// A review is limited by nodes and not by time, so that it is the same on every device. But once a
/// slow device has taken this long, each further search gets only `HURRIED_NODES`.
const HURRY_AFTER_MS: u64 = 6000;
const HURRIED_NODES: u64 = 1000;

/// Master's nodes for one position.
#[derive(Clone, Copy)]
pub enum Effort {
    /// For the positions on either side of what looks like an error.
    Thorough = 300_000,
    /// For the positions of the game.
    Usual = 30_000,
    /// For the moves that were not played.
    Brief = 10_000,
}

pub struct Evaluator<'a> {
    engine: &'a mut Engine,
    host: &'a mut dyn Host,
    estimator: Estimator,
}

impl<'a> Evaluator<'a> {
    pub fn new(engine: &'a mut Engine, host: &'a mut dyn Host) -> Self {
        Self { engine, host, estimator: Estimator::default() }
    }

    pub fn evaluate(&mut self, position: &Position, effort: Effort) -> Evaluation {
        let mover = position.turn();
        if let Some(winner) = position.outcome().and_then(|outcome| outcome.winner()) {
            return Evaluation::from_lean(Verdict::for_side(winner, 1, 100, true));
        }
        let limits = self.limits(Level::Master, effort);
        if let Ok(Estimate { win, hold, exact, .. }) = self.estimator.estimate(self.engine, position, limits, self.host)
        {
            let value = i32::from(win > 0) - i32::from(hold < 0);
            let verdict = Verdict::for_side(mover, value, likelihood(win) - likelihood(-hold), exact);
            return Evaluation::new(verdict, mover, [win, hold]);
        }
        Evaluation::from_lean(match self.search(*position, Level::Hard, effort).map(|report| report.score()) {
            Some(Score::Mate(turns)) => Verdict::for_side(mover, turns.signum(), 100 * turns.signum(), true),
            Some(Score::Estimate(score)) => estimate(if mover == Side::Goats { score } else { -score }),
            _ => Verdict::for_side(mover, 0, 0, false),
        })
    }

    /// `None` once the game is over.
    pub fn best_move(&mut self, position: Position) -> Option<Move> {
        let report =
            [Level::Master, Level::Hard].into_iter().find_map(|level| self.search(position, level, Effort::Brief));
        report.map(|report| report.best_move())
    }

    fn search(&mut self, position: Position, level: Level, effort: Effort) -> Option<Report> {
        let limits = self.limits(level, effort);
        self.engine.search(&Game::new(position, Repetition::Draw), level, limits, 0, self.host).ok()
    }

    pub fn is_hurried(&mut self) -> bool {
        self.host.elapsed_ms() >= HURRY_AFTER_MS
    }

    fn limits(&mut self, level: Level, effort: Effort) -> Limits {
        let nodes = if self.is_hurried() { HURRIED_NODES } else { effort as u64 };
        Limits::default().with_nodes(if level == Level::Hard { HARD_SPEED * nodes } else { nodes })
    }
}

/// From 0 to 100, and 50 where Master cannot tell.
fn likelihood(margin: Margin) -> i32 {
    (50 + margin / 5).clamp(0, 100)
}

/// Hard's score for the goats as a verdict, which names a winner once the lean reaches ±50.
fn estimate(score: i32) -> Verdict {
    let lean = (50 * (score - EVEN) / DECISIVE).clamp(-90, 90);
    Verdict::for_side(Side::Goats, lean / 50, lean, false)
}
