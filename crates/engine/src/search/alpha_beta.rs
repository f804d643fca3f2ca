//! One node of the search.

use super::budget::Budget;
use super::move_order::{History, MovePicker};
use super::path::Path;
use super::report::Score;
use super::scale::{PROVED, WIN};
use super::table::{Bound, TableEntry, TranspositionTable};
use crate::game::Game;
use crate::moves::Move;
use crate::position::Position;

/// What a level knows about positions. Scores are for the side to move.
pub trait Evaluator {
    /// The score of a position at the search's horizon.
    fn evaluate(&mut self, position: &Position, moves_left: i32) -> i32;

    /// Forward pruning: a score to return at once, if searching `depth` moves further seems
    /// needless.
    fn prune(
        &mut self,
        position: &Position,
        moves_left: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32>;

    /// How much less deeply to try a quiet move, after `tried` others have failed.
    fn reduction(&self, depth: i32, tried: i32) -> i32;

    /// What a score at the root means.
    fn describe(&mut self, score: i32) -> Score {
        Score::of(score)
    }
}

pub struct Search<'a, 'h, J> {
    pub root: Position,
    pub evaluator: J,
    pub budget: Budget<'h>,
    pub(super) table: &'a mut TranspositionTable,
    path: Path,
    history: History,
}

impl<'a, 'h, J: Evaluator> Search<'a, 'h, J> {
    pub fn new(
        game: &Game,
        evaluator: J,
        table: &'a mut TranspositionTable,
        budget: Budget<'h>,
    ) -> Self {
        Self {
            root: game.position(),
            evaluator,
            budget,
            table,
            path: Path::new(game),
            history: History::new(),
        }
    }

    /// The score of a position `ply` moves from the root. It means nothing once the budget is
    /// spent.
    #[inline(always)]
    pub fn score(
        &mut self,
        position: &Position,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if self.budget.visit() {
            0
        } else if let Some(outcome) = position.outcome() {
            if outcome.winner() == Some(position.turn) { WIN - ply } else { ply - WIN }
        } else if self.path.enter(position, ply) {
            0
        } else if depth <= 0 {
            self.evaluator.evaluate(position, self.path.moves_left(ply))
        } else {
            self.probe_or_expand(position, depth, ply, alpha, beta)
        }
    }

    fn probe_or_expand(
        &mut self,
        position: &Position,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        // Mate-distance pruning: nothing here can beat a win that is already nearer.
        if alpha >= WIN - ply - 1 {
            return alpha;
        }
        let moves_left = self.path.moves_left(ply);
        let entry = self.table.get(position.key(), ply, depth);
        if let Some(TableEntry { score, bound, depth: known_depth, .. }) = entry {
            let decides =
                bound != Bound::Upper && score >= beta || bound != Bound::Lower && score <= alpha;
            // The entry may come from a line that was further from the 80-move draw, so it is used
            // only if the play behind its score fits into the moves that are left here.
            let reach = if score.abs() > PROVED {
                WIN - score.abs() - ply
            } else {
                known_depth.min(moves_left)
            };
            if decides && known_depth >= depth && reach <= moves_left {
                return score;
            }
        }
        if let Some(score) = self.evaluator.prune(position, moves_left, depth, alpha, beta) {
            return score;
        }
        let (score, move_code) =
            self.expand(position, depth, ply, alpha, beta, entry.map_or(0, |e| e.move_code));
        if !self.budget.spent {
            let bound = match score {
                _ if score >= beta => Bound::Lower,
                _ if score <= alpha => Bound::Upper,
                _ => Bound::Exact,
            };
            self.table.put(position.key(), ply, TableEntry { score, bound, depth, move_code });
        }
        score
    }

    /// Tries the moves, starting with the table's best move, and returns the best score and move.
    #[inline(always)]
    fn expand(
        &mut self,
        position: &Position,
        depth: i32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
        hash_move: u16,
    ) -> (i32, u16) {
        let moves = position.moves();
        let mut best = -WIN;
        let mut best_code = hash_move;
        let mut tried = 0;
        let mut first = None::<Move>;
        for (index, forcing) in MovePicker::new(position, &moves, &self.history, hash_move) {
            let mv = moves[index];
            let next = position.after(moves[index]);
            if self.path.forbids(&next, ply + 1) {
                continue;
            }
            let reduction = if forcing { 0 } else { self.evaluator.reduction(depth, tried) };
            let score =
                self.try_move(&next, depth, ply, (alpha, beta), (tried > 0).then_some(reduction));
            tried += 1;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                best_code = mv.code();
            }
            if score >= beta || self.budget.spent {
                self.history.adjust(position.turn, mv, (depth * depth * 8).min(2000));
                if let Some(failed) = first {
                    self.history.adjust(position.turn, failed, -(depth * depth * 8).min(2000));
                }
                break;
            }
            first = first.or(Some(mv));
        }
        // With every move forbidden, the game is drawn.
        (if tried == 0 { 0 } else { best }, best_code)
    }

    /// Principal-variation search. The first move is usually the best, so a later one gets a cheap
    /// null-window search, reduced by the depth in `null_window`, which asks only whether it is
    /// better. If it is, it is searched again in full.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        next: &Position,
        depth: i32,
        ply: i32,
        (alpha, beta): (i32, i32),
        null_window: Option<i32>,
    ) -> i32 {
        let mut reduction = null_window.unwrap_or(0);
        let mut ceiling = if null_window.is_some() && depth > 1 { alpha + 1 } else { beta };
        loop {
            let score = -self.score(next, depth - 1 - reduction, ply + 1, -ceiling, -alpha);
            if score <= alpha {
                return score;
            } else if reduction > 0 {
                reduction = 0;
            } else if ceiling < beta && score < beta {
                ceiling = beta;
            } else {
                return score;
            }
        }
    }
}
