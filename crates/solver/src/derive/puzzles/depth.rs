//! How deep a search must go to solve a puzzle.

use baghchal::{
    Engine, Game, Host, Level, Limits, Move, Position, Repetition, Report, Score, Value,
};

use super::line::Line;
use super::line_search::depth_to_refute_natural_moves;
use super::values::Values;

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
        if report.best_move() == self.right {
            self.since.get_or_insert(report.depth());
        } else {
            self.since = None;
        }
        let proved = matches!(report.score(), Score::Mate(_));
        self.found = self.since.is_some_and(|since| proved || report.depth() + 1 >= since + STEADY);
    }
}

/// How far a player must look to see the win, or the punishment of each natural move. `None` if
/// that is too far.
pub fn to_understand(values: &impl Values, line: &Line) -> Option<u32> {
    // A winning move may look good at once, but it takes the whole line to see that it wins.
    let least = if values.value(&line.start) == Value::Win { line.moves.len() } else { 1 };
    if line.end().outcome().is_some() {
        return Some(least as u32);
    }
    let deepest = line.own_turns().try_fold(least, |deepest, turn| {
        Some(deepest.max(depth_to_refute_natural_moves(values, &turn.before, turn.mv)?))
    });
    Some(deepest? as u32)
}

/// The depth that Hard needs to settle on each of the player's moves. `None` if it misses one.
pub fn to_find(engine: &mut Engine, line: &Line) -> Option<u32> {
    line.own_turns()
        .try_fold(1, |deepest, turn| Some(deepest.max(needed(engine, turn.before, turn.mv)?)))
}

/// The depth at which Hard finds the move, or `None` if it does not. Of three seeds the worst
/// counts, since one may hit on the move by luck.
fn needed(engine: &mut Engine, position: Position, right: Move) -> Option<u32> {
    let game = Game::new(position, Repetition::Draw);
    let limits = Limits::default().with_nodes(MOST_NODES);
    (0..3).try_fold(1, |deepest, seed| {
        let mut tracker = DepthTracker { right, since: None, found: false };
        engine.search(&game, Level::Hard, limits, seed, &mut tracker).ok()?;
        if !tracker.found {
            return None;
        }
        tracker.since.map(|depth| depth.max(deepest))
    })
}
