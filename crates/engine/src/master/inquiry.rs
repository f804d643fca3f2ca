//! One question about the root, pressed for a surer answer each time that it gets a turn.

use super::prover::{Aim, CERTAIN, Margin, Prover};
use crate::{Move, Position};

/// An answer this sure is acted on as if it were a fact.
pub const SURE: Margin = 1200;
/// How much surer each answer must be than the last.
const STEP: Margin = 60;

pub struct Inquiry {
    aim: Aim,
    pub margin: Margin,
    /// The move that the answer rests on.
    pub best: Move,
}

impl Inquiry {
    /// Begins with the move that looks best. Of equals, it takes the earliest.
    pub fn new(prover: &mut Prover, root: &Position, moves: &[Move], aim: Aim) -> Self {
        let glanced = moves.iter().rev().map(|&mv| (-prover.glance(&root.after(mv), aim.counter()), mv));
        let (margin, best) = glanced.max_by_key(|&(margin, _)| margin).expect("the game goes on");
        Self { aim, margin, best }
    }

    pub const fn is_sure(&self, goal: Margin) -> bool {
        self.margin.abs() >= goal
    }

    /// Searches until the answer is as sure as `goal`, or for about this many more nodes.
    pub fn press(&mut self, prover: &mut Prover, root: &Position, moves: &[Move], goal: Margin, nodes: u64) {
        prover.pause_at = prover.budget.nodes.saturating_add(nodes);
        while !self.is_sure(goal) {
            let wanted = (self.margin.abs() + STEP).min(CERTAIN);
            let Some(answer) = prover.expand(root, moves, self.aim, wanted) else { return };
            (self.margin, self.best) = answer;
        }
    }

    /// Searches its best move alone, until that is sure to reach the aim or looks like failing.
    pub fn press_move(&mut self, prover: &mut Prover, root: &Position, nodes: u64) {
        prover.pause_at = prover.budget.nodes + nodes;
        while (1..SURE).contains(&self.margin) {
            let Some(reply) = prover.prove(&root.after(self.best), self.aim.counter(), self.margin + STEP) else {
                return;
            };
            self.margin = -reply;
        }
    }
}

/// Whether the side to move wins, and whether it holds: as surely as the budget allows.
#[cfg(feature = "internals")]
pub fn appraise(prover: &mut Prover, position: &Position) -> [Margin; 2] {
    let known = [Aim::Win, Aim::Hold].map(|aim| prover.glance(position, aim));
    if known.iter().all(|margin| margin.abs() == CERTAIN) {
        return known;
    }
    let moves = position.moves();
    let [mut win, mut hold] = [Aim::Win, Aim::Hold].map(|aim| Inquiry::new(prover, position, &moves, aim));
    let mut slice = 500;
    while !prover.budget.spent
        && win.margin != CERTAIN
        && hold.margin != -CERTAIN
        && !(win.is_sure(CERTAIN) && hold.is_sure(CERTAIN))
    {
        let goal = if win.is_sure(SURE) && hold.is_sure(SURE) { CERTAIN } else { SURE };
        for inquiry in [&mut hold, &mut win] {
            inquiry.press(prover, position, &moves, goal, slice);
        }
        slice += slice / 2;
        prover.budget.check();
    }
    // Whoever wins also holds.
    if win.margin + hold.margin > 0 {
        [win.margin, hold.margin.max(win.margin)]
    } else {
        [win.margin.min(hold.margin), hold.margin]
    }
}
