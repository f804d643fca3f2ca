//! Master's move in the placement phase. Only the proof of the position's value
//! is needed. The time that is left goes to proving that a more cunning move keeps that value too.

use fastrand::Rng;

use super::player::Master;
use super::proof::Question;
use super::prover::{Aim, Prover};
use super::traps;
use crate::game::Game;
use crate::move_list::MoveList;
use crate::moves::Move;
use crate::search::{Budget, Report, Score, TranspositionTable};
use crate::value::Value;

/// The score of a win whose length is not known.
const WON: i32 = 1800;
/// The nodes that may go to finding a win that the 80 moves allow.
const NODES_TO_WIN_IN_TIME: u64 = 2_000_000;
/// With this few goats in hand that search is short, and the last chance to steer, so Master takes
/// the time for it.
const NEAR_THE_TABLEBASE: u8 = 7;
/// The nodes that may go to proving one trap safe.
const NODES_PER_TRAP: u64 = 400_000;

impl Master {
    /// `None` if the budget allows no proof.
    pub(super) fn choose_proved(
        &mut self,
        game: &Game,
        mut moves: MoveList,
        table: &mut TranspositionTable,
        budget: &mut Budget,
        rng: &mut Rng,
    ) -> Option<Report> {
        // What earlier searches left would decide which proof is found first, and so the move.
        self.proofs.clear();
        let (value, proved) =
            budget.lend_to_proof(|budget| self.prove_value(game, &moves, budget))?;
        let chosen = if value == Value::Win {
            let mut in_time = |budget: &mut Budget| self.win_in_time(game, &moves, budget);
            let is_near = game.position().in_hand <= NEAR_THE_TABLEBASE;
            if is_near { budget.lend_to_proof(in_time) } else { in_time(budget) }.unwrap_or(proved)
        } else {
            let hoped_for = if value == Value::Draw { Aim::Win } else { Aim::Hold };
            budget.lend(|budget| {
                let mut prover = Prover::new(&mut self.knowledge, table, budget, None);
                traps::sort_best_first(&mut prover, game, &mut moves, hoped_for, rng);
                ((), prover.budget)
            });
            if value == Value::Draw {
                self.first_to_hold(game, &moves, budget).unwrap_or(proved)
            } else {
                moves[0]
            }
        };

        let mut line = MoveList::EMPTY;
        line.push(chosen);
        let score = match value {
            Value::Win => Score::Estimate(WON),
            Value::Draw => Score::Draw,
            Value::Loss => Score::Estimate(-WON),
        };
        let depth = budget.depth.min(2 * i32::from(game.position().in_hand)) as u32;
        let report = Report { line, depth, nodes: budget.nodes, score };
        if !self.knowledge.tablebase.is_damaged {
            budget.host.report(&report);
        }
        Some(report)
    }

    /// The position's value, and a move that keeps it.
    fn prove_value(
        &mut self,
        game: &Game,
        moves: &[Move],
        budget: &mut Budget,
    ) -> Option<(Value, Move)> {
        let root = game.position();
        let mut proof = self.proof(budget);
        let value = proof.value(&root)?;
        let asked_about = match value {
            Value::Win => root.turn,
            Value::Draw => root.turn.opponent(),
            Value::Loss => return Some((value, moves[0])),
        };
        Some((value, proof.find_move(&root, moves, Question::of(asked_about))?))
    }

    fn win_in_time(&mut self, game: &Game, moves: &[Move], budget: &mut Budget) -> Option<Move> {
        let mut proof = self.proof(budget);
        proof.pause_at = proof.budget.nodes + NODES_TO_WIN_IN_TIME;
        proof.find_move(&game.position(), moves, Question::in_time(game))
    }

    fn first_to_hold(&mut self, game: &Game, moves: &[Move], budget: &mut Budget) -> Option<Move> {
        let root = game.position();
        let mut proof = self.proof(budget);
        moves.iter().copied().find(|&mv| {
            proof.pause_at = proof.budget.nodes + NODES_PER_TRAP;
            proof.succeeds(&root.after(mv), Question::of(root.turn.opponent())) == Some(false)
        })
    }
}
