//! How Master chooses a move, from start to finish.

use core::mem;

use fastrand::Rng;

use super::file::Suspects;
use super::knowledge::Knowledge;
use super::oracle::Oracle;
use super::proof::{Proof, ProofTable, Question};
use super::prover::{Aim, Deadline, Prover};
use super::{movement, placement, traps};
use crate::game::Game;
use crate::move_list::MoveList;
use crate::moves::Move;
use crate::position::Position;
use crate::search::{Budget, Heuristic, Report, Score, Search, TranspositionTable};
use crate::side::Side;
use crate::value::{Unknown, Value};

/// A win this near is played out by the shortest way, which the tablebase does not always know.
const FINISH_DEPTH: i32 = 5;
/// From this score on, the game is likely won or lost, so its end is looked for further off.
const DECIDED: i32 = 300;
/// The nodes that may go to that longer look.
const NODES_TO_FINISH: u64 = 500_000;

/// The engine calls Master through this trait, so that the linker can leave Master's code out of a
/// program that never loads its data.
pub trait MasterPlayer: Send {
    /// `None` if the data is damaged.
    fn choose(
        &mut self,
        game: &Game,
        table: &mut TranspositionTable,
        budget: Budget,
        rng: &mut Rng,
    ) -> Option<Report>;

    fn value(&mut self, position: &Position, budget: &mut Budget) -> Result<Value, Unknown>;

    fn move_values(
        &mut self,
        position: &Position,
        budget: &mut Budget,
        found: &mut dyn FnMut(Move, Value),
    ) -> Result<(), Unknown>;

    #[cfg_attr(not(feature = "internals"), expect(dead_code))]
    fn wins(
        &mut self,
        position: &Position,
        side: Side,
        budget: &mut Budget,
    ) -> Result<bool, Unknown>;

    #[cfg_attr(not(feature = "internals"), expect(dead_code))]
    fn distance(&mut self, position: &Position) -> Option<u8>;
}

pub struct Master {
    pub(super) knowledge: Knowledge,
    pub(super) proofs: ProofTable,
    suspects: Suspects,
}

impl Master {
    pub fn new(mut knowledge: Knowledge) -> Self {
        // A proof reads these while it changes the rest of the knowledge.
        let suspects = mem::take(&mut knowledge.suspects);
        Self { knowledge, proofs: ProofTable::default(), suspects }
    }

    pub(super) fn proof<'a, 'h>(
        &'a mut self,
        budget: &'a mut Budget<'h>,
    ) -> Proof<'a, 'h, Oracle<'a, Suspects>> {
        let oracle = Oracle { knowledge: &mut self.knowledge, trust: &self.suspects };
        Proof::new(oracle, &mut self.proofs, budget)
    }

    /// A result, unless it may rest on a part of the data that could not be read.
    fn unless_damaged<T>(&self, result: Result<T, Unknown>) -> Result<T, Unknown> {
        if self.knowledge.tablebase.is_damaged { Err(Unknown::Damaged) } else { result }
    }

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
        if root.in_hand > 0
            && let Some(report) = self.choose_proved(game, moves, table, budget, rng)
        {
            return report;
        }
        // An estimate always finishes its first round.
        budget.suspend();
        let deadline = Deadline { root, moves_left: game.moves_until_draw() };
        budget.lend(|budget| {
            let mut prover = Prover::new(&mut self.knowledge, table, budget, Some(deadline));
            if root.in_hand > 0 {
                return (placement::choose(&mut prover, game, moves, rng), prover.budget);
            }
            let hoped_for =
                if prover.evaluate(&root, Aim::Hold) > 0 { Aim::Win } else { Aim::Hold };
            prover.budget.check();
            traps::sort_best_first(&mut prover, game, &mut moves, hoped_for, rng);
            let budget = prover.budget;
            movement::choose(&mut self.knowledge.tablebase, game, &mut moves, table, budget)
        })
    }

    fn play(
        &mut self,
        game: &Game,
        table: &mut TranspositionTable,
        mut budget: Budget,
        rng: &mut Rng,
    ) -> Report {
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
        find_end(game, moves, budget.depth, table, &mut budget)
            .unwrap_or(Report { nodes: budget.nodes, ..report })
    }
}

impl MasterPlayer for Master {
    fn choose(
        &mut self,
        game: &Game,
        table: &mut TranspositionTable,
        budget: Budget,
        rng: &mut Rng,
    ) -> Option<Report> {
        let report = self.play(game, table, budget, rng);
        self.unless_damaged(Ok(report)).ok()
    }

    fn value(&mut self, position: &Position, budget: &mut Budget) -> Result<Value, Unknown> {
        let value = if let Some(outcome) = position.outcome() {
            Ok(if outcome.winner() == Some(position.turn) { Value::Win } else { Value::Loss })
        } else if position.in_hand == 0 {
            self.knowledge
                .tablebase
                .probe(position)
                .map(|stored| stored.value())
                .ok_or(Unknown::Damaged)
        } else {
            budget.check();
            self.proof(budget).value(position).ok_or(Unknown::Stopped)
        };
        self.unless_damaged(value)
    }

    fn move_values(
        &mut self,
        position: &Position,
        budget: &mut Budget,
        found: &mut dyn FnMut(Move, Value),
    ) -> Result<(), Unknown> {
        if position.in_hand == 0 {
            for mv in position.moves() {
                found(mv, -self.value(&position.after(mv), budget)?);
            }
            return Ok(());
        }
        budget.check();
        let is_done = self.proof(budget).move_values(position, |oracle, mv, value| {
            if oracle.knowledge.tablebase.is_damaged {
                return false;
            }
            found(mv, value);
            true
        });
        self.unless_damaged(is_done.then_some(()).ok_or(Unknown::Stopped))
    }

    fn wins(
        &mut self,
        position: &Position,
        side: Side,
        budget: &mut Budget,
    ) -> Result<bool, Unknown> {
        let is_to_move = position.turn == side;
        if position.in_hand == 0 || position.outcome().is_some() {
            return Ok(
                self.value(position, budget)? == if is_to_move { Value::Win } else { Value::Loss }
            );
        }
        budget.check();
        let succeeds = self.proof(budget).succeeds(position, Question::of(side));
        self.unless_damaged(succeeds.map(|succeeds| succeeds == is_to_move).ok_or(Unknown::Stopped))
    }

    fn distance(&mut self, position: &Position) -> Option<u8> {
        if position.outcome().is_some() {
            return Some(0);
        } else if position.in_hand > 0 {
            return None;
        }
        let stored =
            self.knowledge.tablebase.probe(position).filter(|stored| stored.sign() != 0)?;
        self.unless_damaged(Ok(stored.distance())).ok()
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
        let mut search =
            Search::new(game, Heuristic { selective: false, blur: None }, table, budget);
        (search.find_end(&mut moves, depth), search.budget)
    })
}
