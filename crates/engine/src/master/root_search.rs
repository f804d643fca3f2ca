//! The root of the placement phase's search. A position's value follows from two questions: can the
//! side to move win, and can it at least draw? Each round searches the one whose answer is less
//! sure.

use super::prover::{Aim, CERTAIN, Margin, Prover};
use crate::move_list::MoveList;
use crate::moves::Move;
use crate::position::Position;

/// An answer this sure is acted on as if it were a fact.
pub const SURE: Margin = 700;
/// How much surer each answer must be than the last.
const STEP: Margin = 40;
/// The nodes of the first round. Each round has half as many again.
const FIRST_ROUND: u64 = 1000;

/// The best answer so far to one of the two questions.
#[derive(Clone, Copy)]
pub struct Answer {
    pub margin: Margin,
    /// The move that the answer rests on.
    pub best: Move,
}

impl Answer {
    /// The move that looks best without a search. Of equals, it is the earliest.
    pub fn without_search(
        prover: &mut Prover,
        position: &Position,
        moves: &[Move],
        aim: Aim,
    ) -> Self {
        let evaluate = |&best: &Move| Self {
            margin: -prover.evaluate(&position.after(best), aim.counter()),
            best,
        };
        moves
            .iter()
            .rev()
            .map(evaluate)
            .max_by_key(|answer| answer.margin)
            .expect("the game goes on")
    }
}

pub struct RootSearch {
    pub root: Position,
    pub moves: MoveList,
    /// Whether the side to move can win.
    pub win: Answer,
    /// Whether it can at least draw.
    pub hold: Answer,
    round_nodes: u64,
}

impl RootSearch {
    pub fn new(prover: &mut Prover, root: Position, moves: MoveList) -> Self {
        let [win, hold] =
            [Aim::Win, Aim::Hold].map(|aim| Answer::without_search(prover, &root, &moves, aim));
        Self { root, moves, win, hold, round_nodes: FIRST_ROUND }
    }

    /// The question that leaves the value most in doubt, and its answer. If the position seems won,
    /// only the win needs checking; if it seems lost, only the failure to draw does.
    fn least_sure(&mut self) -> (Aim, &mut Answer) {
        if self.hold.margin < 0 || self.win.margin < 0 && self.hold.margin <= -self.win.margin {
            (Aim::Hold, &mut self.hold)
        } else {
            (Aim::Win, &mut self.win)
        }
    }

    /// How sure the root's value is.
    pub fn confidence(&mut self) -> Margin {
        self.least_sure().1.margin.abs()
    }

    /// Searches for one round, or until the value is as sure as `goal`.
    pub fn run_round(&mut self, prover: &mut Prover, goal: Margin) {
        prover.pause_at = prover.budget.nodes.saturating_add(self.round_nodes);
        self.round_nodes = self.round_nodes.saturating_add(self.round_nodes / 2);
        let root = self.root;
        let moves = self.moves;
        while self.confidence() < goal {
            let (aim, answer) = self.least_sure();
            let wanted = (answer.margin.abs() + STEP).min(CERTAIN);
            let Some((margin, best)) = prover.expand(&root, &moves, aim, wanted) else { return };
            *answer = Answer { margin, best };
        }
    }

    /// Searches one move alone, for about this many nodes, and says whether it is sure to hold.
    pub fn is_safe(&self, prover: &mut Prover, mv: Move, nodes: u64) -> bool {
        prover.pause_at = prover.budget.nodes + nodes;
        let next = self.root.after(mv);
        let mut margin = -prover.evaluate(&next, Aim::Win);
        while (1..SURE).contains(&margin) {
            margin = prover
                .expand(&next, &next.moves(), Aim::Win, margin + STEP)
                .map_or(0, |(reply, _)| -reply);
        }
        margin >= SURE
    }

    /// Spends one round on refuting a move that seems sure to reach `aim`, and says whether it has
    /// proved that there is no refutation. If it finds one, the answer that rested on the move is
    /// dropped.
    pub fn verify(&mut self, prover: &mut Prover, mv: Move, aim: Aim) -> bool {
        prover.pause_at = prover.budget.nodes.saturating_add(self.round_nodes);
        let next = self.root.after(mv);
        let mut margin = -prover.evaluate(&next, aim.counter());
        while (1..CERTAIN).contains(&margin) {
            let Some(reply) = prover.refute(&next, aim.counter(), (margin + STEP).min(CERTAIN))
            else {
                return false;
            };
            margin = -reply;
        }
        let answer = if aim == Aim::Win { &mut self.win } else { &mut self.hold };
        if margin <= 0 && answer.best == mv {
            *answer = Answer::without_search(prover, &self.root, &self.moves, aim);
        }
        margin == CERTAIN
    }
}
