//! How Master chooses a move, from start to finish.

use fastrand::Rng;

use super::knowledge::Knowledge;
use super::prover::{Aim, Deadline, Prover};
use super::{guile, movement, placement};
use crate::game::Game;
use crate::move_list::MoveList;
use crate::search::{Budget, Heuristic, Report, Score, Search, Table};

/// A win this near is played out by the shortest way, which the tables do not always know.
const FINISH_DEPTH: i32 = 5;
/// From this score on, the game is likely won or lost, so its end is looked for further off.
const DECIDED: i32 = 300;
const NODES_TO_FINISH: u64 = 500_000;

/// Master, behind a pointer so that a program that never loads it does not carry its code.
pub trait Expert: Send {
    fn choose(&mut self, game: &Game, table: &mut Table, budget: Budget, rng: &mut Rng) -> Report;

    #[cfg(feature = "internals")]
    fn appraise(&mut self, position: &crate::position::Position, table: &mut Table, budget: Budget) -> [i32; 2];
}

impl Knowledge {
    fn deliberate(
        &mut self,
        game: &Game,
        mut moves: MoveList,
        table: &mut Table,
        budget: &mut Budget,
        rng: &mut Rng,
    ) -> Report {
        let root = game.position();
        table.reset(budget.expected_nodes());
        let deadline = Deadline { root, moves_left: game.moves_until_draw() };
        budget.lend(|budget| {
            let mut prover = Prover::new(self, table, budget, Some(deadline));
            if root.in_hand > 0 {
                return (placement::choose(&mut prover, game, moves, rng), prover.budget);
            }
            let hoped_for = if prover.glance(&root, Aim::Hold) > 0 { Aim::Win } else { Aim::Hold };
            prover.budget.check();
            guile::sort(&mut prover, game, &mut moves, hoped_for, rng);
            let budget = prover.budget;
            movement::choose(&mut self.tables, game, &mut moves, table, budget)
        })
    }
}

impl Expert for Knowledge {
    fn choose(&mut self, game: &Game, table: &mut Table, mut budget: Budget, rng: &mut Rng) -> Report {
        let moves = game.legal_moves().shuffled(rng);
        if let Some(report) = find_end(game, moves, FINISH_DEPTH, table, &mut budget) {
            return report;
        }
        let report = self.deliberate(game, moves, table, &mut budget, rng);
        if !matches!(report.score, Score::Estimate(score) if score.abs() >= DECIDED) {
            return report;
        }
        budget.allow_only(NODES_TO_FINISH);
        if budget.spent {
            return report;
        }
        table.reset(budget.expected_nodes());
        find_end(game, moves, budget.depth, table, &mut budget).unwrap_or(Report { nodes: budget.nodes, ..report })
    }

    #[cfg(feature = "internals")]
    fn appraise(&mut self, position: &crate::position::Position, table: &mut Table, budget: Budget) -> [i32; 2] {
        super::inquiry::appraise(&mut Prover::new(self, table, budget, None), position)
    }
}

/// The shortest win or the longest loss, if the game must end within `depth` moves.
fn find_end(game: &Game, mut moves: MoveList, depth: i32, table: &mut Table, budget: &mut Budget) -> Option<Report> {
    budget.lend(|budget| {
        let mut search = Search::new(game, Heuristic { selective: false }, table, budget);
        (search.find_end(&mut moves, depth), search.budget)
    })
}
