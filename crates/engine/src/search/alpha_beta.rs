//! One node of the search.

use super::budget::Budget;
use super::ordering::{History, Picker};
use super::path::Path;
use super::report::Score;
use super::scale::{PROVED, WIN};
use super::table::{Bound, Entry, Table};
use crate::game::Game;
use crate::moves::Move;
use crate::position::Position;

/// What a level knows about positions. Scores are for the side to move.
pub trait Judge {
    /// The score of a position at the search's horizon.
    fn estimate(&mut self, position: &Position, moves_left: i32) -> i32;

    /// A score that makes searching `depth` further needless, given the window.
    fn shortcut(&mut self, position: &Position, moves_left: i32, depth: i32, alpha: i32, beta: i32) -> Option<i32>;

    /// How much less deeply to try a quiet move, after `tried` others have failed.
    fn reduction(&self, depth: i32, tried: i32) -> i32;

    /// What a score at the root means.
    fn describe(&mut self, score: i32) -> Score {
        Score::of(score)
    }
}

pub struct Search<'a, 'h, J> {
    pub root: Position,
    pub judge: J,
    pub budget: Budget<'h>,
    pub(super) table: &'a mut Table,
    path: Path,
    history: History,
}

impl<'a, 'h, J: Judge> Search<'a, 'h, J> {
    pub fn new(game: &Game, judge: J, table: &'a mut Table, budget: Budget<'h>) -> Self {
        Self { root: game.position(), judge, budget, table, path: Path::new(game), history: History::new() }
    }

    /// The score of a position `ply` moves from the root. It means nothing once the budget is spent.
    #[inline(always)]
    pub fn score(&mut self, position: &Position, depth: i32, ply: i32, alpha: i32, beta: i32) -> i32 {
        if self.budget.visit() {
            0
        } else if let Some(outcome) = position.outcome() {
            if outcome.winner() == Some(position.turn) { WIN - ply } else { ply - WIN }
        } else if self.path.enter(position, ply) {
            0
        } else if depth <= 0 {
            self.judge.estimate(position, self.path.moves_left(ply))
        } else {
            self.recall_or_expand(position, depth, ply, alpha, beta)
        }
    }

    fn recall_or_expand(&mut self, position: &Position, depth: i32, ply: i32, alpha: i32, beta: i32) -> i32 {
        // Mate-distance pruning: nothing here can beat a win that is already nearer.
        if alpha >= WIN - ply - 1 {
            return alpha;
        }
        let moves_left = self.path.moves_left(ply);
        let entry = self.table.get(position.key(), ply, depth);
        if let Some(Entry { score, bound, depth: known_depth, .. }) = entry {
            let decides = bound != Bound::Upper && score >= beta || bound != Bound::Lower && score <= alpha;
            // An entry may come from a line with more of the 80 moves to spare.
            let reach = if score.abs() > PROVED { WIN - score.abs() - ply } else { known_depth.min(moves_left) };
            if decides && known_depth >= depth && reach <= moves_left {
                return score;
            }
        }
        if let Some(score) = self.judge.shortcut(position, moves_left, depth, alpha, beta) {
            return score;
        }
        let (score, move_code) = self.expand(position, depth, ply, alpha, beta, entry.map_or(0, |e| e.move_code));
        if !self.budget.spent {
            let bound = match score {
                _ if score >= beta => Bound::Lower,
                _ if score <= alpha => Bound::Upper,
                _ => Bound::Exact,
            };
            self.table.put(position.key(), ply, Entry { score, bound, depth, move_code });
        }
        score
    }

    /// Tries the moves, the `remembered` one first, and returns the best score and move.
    #[inline(always)]
    fn expand(
        &mut self,
        position: &Position,
        depth: i32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
        remembered: u16,
    ) -> (i32, u16) {
        let moves = position.moves();
        let (mut best, mut best_code, mut tried) = (-WIN, remembered, 0);
        let mut first = None::<Move>;
        for (index, forcing) in Picker::new(position, &moves, &self.history, remembered) {
            let (mv, next) = (moves[index], position.after(moves[index]));
            if self.path.forbids(&next) {
                continue;
            }
            let reduction = if forcing { 0 } else { self.judge.reduction(depth, tried) };
            let score = self.try_move(&next, depth, ply, (alpha, beta), (tried > 0).then_some(reduction));
            tried += 1;
            best = best.max(score);
            if score > alpha {
                (alpha, best_code) = (score, mv.code());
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

    /// Principal-variation search: a move after the first is `scouted` with a closed window, less
    /// deeply by the amount given, and is searched in full only if that shows it to be better.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        next: &Position,
        depth: i32,
        ply: i32,
        (alpha, beta): (i32, i32),
        scouted: Option<i32>,
    ) -> i32 {
        let mut reduction = scouted.unwrap_or(0);
        let mut ceiling = if scouted.is_some() && depth > 1 { alpha + 1 } else { beta };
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
