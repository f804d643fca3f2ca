//! The two questions about the root, each pressed for ever surer answers.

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

#[derive(Clone, Copy)]
pub struct Answer {
    pub margin: Margin,
    /// The move that the answer rests on.
    pub best: Move,
}

impl Answer {
    /// The move that looks best without a search. Of equals, it is the earliest.
    pub fn at_a_glance(prover: &mut Prover, position: &Position, moves: &[Move], aim: Aim) -> Self {
        let glance = |&best: &Move| Self { margin: -prover.glance(&position.after(best), aim.counter()), best };
        moves.iter().rev().map(glance).max_by_key(|answer| answer.margin).expect("the game goes on")
    }
}

pub struct Inquiry {
    pub root: Position,
    pub moves: MoveList,
    /// Whether the side to move can win.
    pub win: Answer,
    /// Whether it can at least draw.
    pub hold: Answer,
    round_nodes: u64,
}

impl Inquiry {
    pub fn new(prover: &mut Prover, root: Position, moves: MoveList) -> Self {
        let [win, hold] = [Aim::Win, Aim::Hold].map(|aim| Answer::at_a_glance(prover, &root, &moves, aim));
        Self { root, moves, win, hold, round_nodes: FIRST_ROUND }
    }

    /// The question that leaves the value most in doubt, and its answer. A win makes holding
    /// beside the point, as a loss does winning.
    fn weakest(&mut self) -> (Aim, &mut Answer) {
        if self.hold.margin < 0 || self.win.margin < 0 && self.hold.margin <= -self.win.margin {
            (Aim::Hold, &mut self.hold)
        } else {
            (Aim::Win, &mut self.win)
        }
    }

    /// How sure the root's value is.
    pub fn confidence(&mut self) -> Margin {
        self.weakest().1.margin.abs()
    }

    /// Searches for one round, or until the value is as sure as `goal`.
    pub fn press(&mut self, prover: &mut Prover, goal: Margin) {
        prover.pause_at = prover.budget.nodes.saturating_add(self.round_nodes);
        self.round_nodes = self.round_nodes.saturating_add(self.round_nodes / 2);
        let (root, moves) = (self.root, self.moves);
        while self.confidence() < goal {
            let (aim, answer) = self.weakest();
            let wanted = (answer.margin.abs() + STEP).min(CERTAIN);
            let Some((margin, best)) = prover.expand(&root, &moves, aim, wanted) else { return };
            *answer = Answer { margin, best };
        }
    }

    /// Searches one move alone, for about this many nodes, and says whether it is sure to hold.
    pub fn shows_safe(&self, prover: &mut Prover, mv: Move, nodes: u64) -> bool {
        prover.pause_at = prover.budget.nodes + nodes;
        let next = self.root.after(mv);
        let mut margin = -prover.glance(&next, Aim::Win);
        while (1..SURE).contains(&margin) {
            margin = prover.expand(&next, &next.moves(), Aim::Win, margin + STEP).map_or(0, |(reply, _)| -reply);
        }
        margin >= SURE
    }

    /// Looks for one round for a flaw in a move that seems sure to reach `aim`, and says whether it has
    /// proved that there is none. A flaw reopens the question.
    pub fn double_check(&mut self, prover: &mut Prover, mv: Move, aim: Aim) -> bool {
        prover.pause_at = prover.budget.nodes.saturating_add(self.round_nodes);
        let next = self.root.after(mv);
        let mut margin = -prover.glance(&next, aim.counter());
        while (1..CERTAIN).contains(&margin) {
            let Some(reply) = prover.seek(&next, aim.counter(), (margin + STEP).min(CERTAIN)) else { return false };
            margin = -reply;
        }
        let answer = if aim == Aim::Win { &mut self.win } else { &mut self.hold };
        if margin <= 0 && answer.best == mv {
            *answer = Answer::at_a_glance(prover, &self.root, &self.moves, aim);
        }
        margin == CERTAIN
    }
}

/// Whether the side to move wins, and whether it holds: as surely as the budget allows.
#[cfg(feature = "internals")]
pub fn appraise(prover: &mut Prover, position: &Position) -> [Margin; 2] {
    let known = [Aim::Win, Aim::Hold].map(|aim| prover.glance(position, aim));
    if known.iter().all(|margin| margin.abs() == CERTAIN) {
        return known;
    }
    let mut inquiry = Inquiry::new(prover, *position, position.moves());
    while !prover.budget.spent && inquiry.confidence() < CERTAIN {
        inquiry.press(prover, CERTAIN);
        prover.budget.check();
    }
    let (win, hold) = (inquiry.win.margin, inquiry.hold.margin);
    if hold < 0 { [win.min(hold), hold] } else { [win, hold.max(win)] }
}
