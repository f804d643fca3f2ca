//! How Master chooses a move, from start to finish.

use fastrand::Rng;

use super::knowledge::Knowledge;
use super::prover::{Aim, Deadline, Prover};
use super::{movement, placement, traps};
use crate::game::Game;
use crate::move_list::MoveList;
#[cfg(feature = "internals")]
use crate::position::Position;
use crate::search::{Budget, Heuristic, Report, Score, Search, TranspositionTable};

/// A win this near is played out by the shortest way, which the tablebase does not always know.
const FINISH_DEPTH: i32 = 5;
/// From this score on, the game is likely won or lost, so its end is looked for further off.
const DECIDED: i32 = 300;
/// The nodes that may go to that longer look.
const NODES_TO_FINISH: u64 = 500_000;

/// The engine calls Master through this trait, so that the linker can leave Master's code out of a
/// program that never loads its data.
pub trait MasterPlayer: Send {
    fn choose(&mut self, game: &Game, table: &mut TranspositionTable, budget: Budget, rng: &mut Rng) -> Report;

    #[cfg(feature = "internals")]
    fn margins(&mut self, position: &Position, table: &mut TranspositionTable, budget: Budget) -> [i32; 2];
}

impl Knowledge {
    /// Searches in the way that suits the position's phase.
    fn search_phase(
        &mut self,
        game: &Game,
        mut moves: MoveList,
        table: &mut TranspositionTable,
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
            let hoped_for = if prover.evaluate(&root, Aim::Hold) > 0 { Aim::Win } else { Aim::Hold };
            prover.budget.check();
            traps::sort_best_first(&mut prover, game, &mut moves, hoped_for, rng);
            let budget = prover.budget;
            movement::choose(&mut self.tablebase, game, &mut moves, table, budget)
        })
    }
}

impl MasterPlayer for Knowledge {
    fn choose(&mut self, game: &Game, table: &mut TranspositionTable, mut budget: Budget, rng: &mut Rng) -> Report {
        let moves = game.legal_moves().shuffled(rng);
        if let Some(report) = find_end(game, moves, FINISH_DEPTH, table, &mut budget) {
            return report;
        }
        let report = self.search_phase(game, moves, table, &mut budget, rng);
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
    fn margins(&mut self, position: &Position, table: &mut TranspositionTable, budget: Budget) -> [i32; 2] {
        super::root_search::margins(&mut Prover::new(self, table, budget, None), position)
    }
}

/// The shortest win or the longest loss, if the game must end within `depth` moves.
fn find_end(
    game: &Game,
    mut moves: MoveList,
    depth: i32,
    table: &mut TranspositionTable,
    budget: &mut Budget,
) -> Option<Report> {
    budget.lend(|budget| {
        let mut search = Search::new(game, Heuristic { selective: false }, table, budget);
        (search.find_end(&mut moves, depth), search.budget)
    })
}
