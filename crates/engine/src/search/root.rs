//! The top of the search: deepening, and choosing among the root's moves.

use super::alpha_beta::{Evaluator, Search};
use super::report::Report;
use super::scale::{PROVED, WIN};
use crate::move_list::{CAPACITY, MoveList};
use crate::moves::Move;

impl<J: Evaluator> Search<'_, '_, J> {
    /// Iterative deepening: searches one move deeper at a time until the budget is spent or the
    /// result is proved. Of equal moves, the earliest in `moves` is kept. The best ends up first.
    pub fn deepen(&mut self, moves: &mut [Move]) -> Report {
        let mut score = 0;
        let mut finished = 0;
        for depth in 1..=self.budget.depth {
            score = self.iterate(moves, depth).unwrap_or(score);
            if self.budget.spent {
                break;
            }
            finished = depth;
            let report = self.report(moves[0], score, depth);
            self.budget.host.report(&report);
            self.budget.check();
            let proved = score.abs() > PROVED && WIN - score.abs() <= depth;
            if self.budget.spent
                || proved
                || moves.len() == 1 && depth >= 4 && self.budget.is_timed()
            {
                break;
            }
        }
        self.report(moves[0], score, finished)
    }

    /// The report of a win or a loss that is at most `depth` moves away, if there is one.
    pub fn find_end(&mut self, moves: &mut [Move], depth: i32) -> Option<Report> {
        for depth in 1..=depth {
            let score = self.iterate(moves, depth)?;
            if self.budget.spent {
                break;
            }
            if score.abs() > PROVED {
                let report = self.report(moves[0], score, depth);
                self.budget.host.report(&report);
                return Some(report);
            }
        }
        None
    }

    /// One iteration. If it is cut short, the moves that it did finish still count.
    fn iterate(&mut self, moves: &mut [Move], depth: i32) -> Option<i32> {
        let mut best = None;
        for index in 0..moves.len() {
            let next = self.root.after(moves[index]);
            let score =
                self.try_move(&next, depth, 0, (best.unwrap_or(-WIN), WIN), best.map(|_| 0));
            if self.budget.spent {
                break;
            }
            if best.is_none_or(|best| score > best) {
                best = Some(score);
                moves[..=index].rotate_right(1);
            }
        }
        best
    }

    fn report(&mut self, best: Move, score: i32, depth: i32) -> Report {
        let mut line = MoveList::EMPTY;
        let mut position = self.root;
        let mut next = Some(best);
        while let Some(mv) = next
            && line.len() < (depth as usize).clamp(1, CAPACITY)
        {
            line.push(mv);
            position = position.after(mv);
            let code = self.table.get(position.key(), 0, depth).map(|entry| entry.move_code);
            next = position.moves().into_iter().find(|reply| Some(reply.code()) == code);
        }
        Report {
            line,
            depth: depth as u32,
            nodes: self.budget.nodes,
            score: self.evaluator.describe(score),
        }
    }
}
