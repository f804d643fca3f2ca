//! The questions that a review puts to the engine.

use baghchal::internals::{self, CERTAIN, Margin};
use baghchal::{Engine, Game, Host, Level, Limits, Move, Position, Repetition, Score, SearchError, Side};

use crate::Verdict;

/// Hard's scores for the goats, beyond which a game is more often decided than drawn.
const GOATS_LIKELY_WIN: i32 = 60;
const TIGERS_LIKELY_WIN: i32 = -330;
/// Hard visits positions this many times as fast as Master.
const HARD_SPEED: u64 = 4;

#[derive(Clone, Copy)]
pub enum Effort {
    /// For the positions of the game.
    Thorough,
    /// For the moves that were not played.
    Brief,
}

impl Effort {
    /// The nodes make a review the same everywhere. The time only matters on a slow phone.
    fn limits(self, speed: u64) -> Limits {
        let (nodes, millis) = match self {
            Self::Thorough => (50_000, 100),
            Self::Brief => (8_000, 15),
        };
        Limits::default().with_nodes(nodes * speed).with_millis(millis)
    }
}

pub struct Analyst<'a> {
    engine: &'a mut Engine,
    host: &'a mut dyn Host,
}

impl<'a> Analyst<'a> {
    pub fn new(engine: &'a mut Engine, host: &'a mut dyn Host) -> Self {
        Self { engine, host }
    }

    pub fn verdict(&mut self, position: &Position, effort: Effort) -> Verdict {
        let mover = position.turn();
        if let Some(winner) = position.outcome().and_then(|outcome| outcome.winner()) {
            return Verdict::for_side(winner, 1, 100, true);
        }
        if let Some([win, hold]) = internals::appraise(self.engine, position, effort.limits(1), &mut Lap::of(self.host))
        {
            let exact = win == CERTAIN || hold == -CERTAIN || win == -CERTAIN && hold == CERTAIN;
            let worth = i32::from(win > 0) - i32::from(hold < 0);
            return Verdict::for_side(mover, worth, likelihood(win) - likelihood(-hold), exact);
        }
        match self.search(*position, Level::Hard, effort.limits(HARD_SPEED)).map(|(_, score)| score) {
            Ok(Score::Mate(turns)) => Verdict::for_side(mover, turns.signum(), 100 * turns.signum(), true),
            Ok(Score::Estimate(score)) => estimate(if mover == Side::Goats { score } else { -score }),
            _ => Verdict::for_side(mover, 0, 0, false),
        }
    }

    /// `None` once the game is over.
    pub fn best_move(&mut self, position: Position) -> Option<Move> {
        let by_master = self.search(position, Level::Master, Effort::Brief.limits(1));
        by_master
            .or_else(|_| self.search(position, Level::Hard, Effort::Brief.limits(HARD_SPEED)))
            .ok()
            .map(|(mv, _)| mv)
    }

    fn search(&mut self, position: Position, level: Level, limits: Limits) -> Result<(Move, Score), SearchError> {
        let game = Game::new(position, Repetition::Draw);
        let report = self.engine.search(&game, level, limits, 0, &mut Lap::of(self.host))?;
        Ok((report.best_move(), report.score()))
    }
}

/// From 0 to 100, and 50 where Master cannot tell.
fn likelihood(margin: Margin) -> i32 {
    (50 + margin / 5).clamp(0, 100)
}

/// Hard's score for the goats as a verdict, which turns where its lean passes 50.
fn estimate(score: i32) -> Verdict {
    let level = (GOATS_LIKELY_WIN + TIGERS_LIKELY_WIN) / 2;
    let lean = (50 * (score - level) / (GOATS_LIKELY_WIN - level)).clamp(-90, 90);
    Verdict::for_side(Side::Goats, lean / 50, lean, false)
}

/// The review's clock, restarted for one search.
struct Lap<'a> {
    host: &'a mut dyn Host,
    started: u64,
}

impl<'a> Lap<'a> {
    fn of(host: &'a mut dyn Host) -> Self {
        Self { started: host.elapsed_ms(), host }
    }
}

impl Host for Lap<'_> {
    fn elapsed_ms(&mut self) -> u64 {
        self.host.elapsed_ms().saturating_sub(self.started)
    }

    fn should_stop(&mut self) -> bool {
        self.host.should_stop()
    }
}
