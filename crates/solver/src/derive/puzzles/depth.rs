//! How deep a search must go to solve a puzzle.

use baghchal::{Engine, Game, Host, Level, Limits, Move, Position, Repetition, Report, Score};

/// A move counts as found once this many iterations in a row choose it.
const STEADY: u32 = 3;
const MOST_NODES: u64 = 200_000;

struct DepthTracker {
    right: Move,
    /// The first depth of the present run of right answers.
    since: Option<u32>,
    found: bool,
}

impl Host for DepthTracker {
    fn elapsed_ms(&mut self) -> u64 {
        0
    }

    fn should_stop(&mut self) -> bool {
        self.found
    }

    fn report(&mut self, report: &Report) {
        self.since = (report.best_move() == self.right).then(|| self.since.unwrap_or(report.depth()));
        let proved = matches!(report.score(), Score::Mate(_));
        self.found = self.since.is_some_and(|since| proved || report.depth() + 1 >= since + STEADY);
    }
}

/// The depth at which Hard finds the move, or `None` if it does not. Of three seeds the worst counts,
/// since one may hit on the move by luck.
pub fn needed(engine: &mut Engine, position: Position, right: Move) -> Option<u32> {
    let game = Game::new(position, Repetition::Draw);
    let limits = Limits::default().with_nodes(MOST_NODES);
    (0..3).try_fold(1, |deepest, seed| {
        let mut tracker = DepthTracker { right, since: None, found: false };
        engine.search(&game, Level::Hard, limits, seed, &mut tracker).ok()?;
        tracker.since.filter(|_| tracker.found).map(|depth| depth.max(deepest))
    })
}
