//! Master's move once every goat is placed. The tables know nothing of the game's history, so a
//! search on top of them looks after the two draw rules.

use super::{stamina, tables::Tables};
use crate::game::{Game, Repetition};
use crate::moves::Move;
use crate::position::{CAPTURES_TO_WIN, Position};
use crate::search::{Budget, Judge, Report, Score, Search, Table};

/// Scores beyond this are wins that the 80 moves allow.
const WON: i32 = 1800;
/// Scores near this are wins that the 80 moves do not allow, unless the loser errs.
const WON_TOO_LATE: i32 = 200;
/// A capture is worth more than any distance to it, so that a winner's score rises with every move.
const CAPTURE: i32 = 128;

/// Searches `moves`, which come with the most appealing first.
pub fn choose<'h>(
    tables: &mut Tables,
    game: &Game,
    moves: &mut [Move],
    table: &mut Table,
    mut budget: Budget<'h>,
) -> (Report, Budget<'h>) {
    let root = game.position();
    let value = tables.verdict(&root).map_or(0, |verdict| verdict.sign());
    // Repeating throws away the chance of an error, and under `forbid` it uses up safe moves.
    moves.sort_by_key(|&mv| game.count(root.after(mv)));
    let can_run_out = value == 0 && game.repetition() == Repetition::Forbid;
    if can_run_out {
        budget.check();
        stamina::prefer(tables, game, moves, &mut budget);
    }
    // The tables must be read, however little time is left.
    budget.suspend();

    let has_repeated = game.since_capture().iter().any(|&earlier| game.count(earlier) > 1);
    let needs_detour = value != 0 && has_repeated;
    if budget.is_timed() {
        budget.depth = budget.depth.min(if needs_detour { 24 } else { 1 });
    }
    let judge = TableJudge { tables, root, value, history_matters: can_run_out || needs_detour };
    let mut search = Search::new(game, judge, table, budget);
    (search.deepen(moves), search.budget)
}

struct TableJudge<'a> {
    tables: &'a mut Tables,
    root: Position,
    /// 1, 0 or -1, for the side to move at the root.
    value: i32,
    history_matters: bool,
}

impl Judge for TableJudge<'_> {
    fn estimate(&mut self, position: &Position, moves_left: i32) -> i32 {
        self.tables.verdict(position).map_or(0, |verdict| {
            let distance = i32::from(verdict.distance());
            let worth =
                if distance > moves_left { WON_TOO_LATE } else { WON + CAPTURE * i32::from(position.captured + 1) };
            verdict.sign() * (worth - distance)
        })
    }

    /// A line is followed only while it keeps the root's value, and could meet a draw rule.
    fn shortcut(&mut self, position: &Position, moves_left: i32, _: i32, _: i32, _: i32) -> Option<i32> {
        let score = self.estimate(position, moves_left);
        let value = if position.turn == self.root.turn { score.signum() } else { -score.signum() };
        (value != self.value || value == 0 && position.captured != self.root.captured).then_some(score)
    }

    fn reduction(&self, _: i32, _: i32) -> i32 {
        0
    }

    fn describe(&mut self, score: i32) -> Score {
        // With one capture to go, the distance to it is the distance to the end.
        let ends_game = self.root.captured + 1 == CAPTURES_TO_WIN && !self.history_matters && score.abs() > WON;
        match self.tables.verdict(&self.root) {
            Some(verdict) if ends_game => Score::Mate(verdict.sign() * (i32::from(verdict.distance()) + 1) / 2),
            _ if score == 0 && !self.history_matters => Score::Draw,
            _ => Score::of(score),
        }
    }
}
