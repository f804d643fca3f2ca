//! Master's move while goats are in hand: a win if there is one, else the trickiest safe move.

use fastrand::Rng;

use super::guile;
use super::inquiry::{Inquiry, SURE};
use super::prover::{Aim, CERTAIN, Margin, Prover};
use crate::{Game, Move, MoveList, Position, Report, Score};

/// The nodes that each open question gets in the first round. Each round has half as many again.
const FIRST_SLICE: u64 = 500;
/// The nodes that may go to showing that a trickier move is safe too.
const NODES_FOR_GUILE: u64 = 30_000;

struct Deliberation<'p, 'a, 'h> {
    prover: &'p mut Prover<'a, 'h>,
    root: Position,
    moves: MoveList,
    win: Inquiry,
    hold: Inquiry,
    /// The most appealing move that gives nothing away, once the value is sure.
    tricky: Option<Move>,
}

pub fn choose(prover: &mut Prover, game: &Game, moves: MoveList, rng: &mut Rng) -> Report {
    let root = game.position();
    let [win, hold] = [Aim::Win, Aim::Hold].map(|aim| Inquiry::new(prover, &root, &moves, aim));
    let mut deliberation = Deliberation { prover, root, moves, win, hold, tricky: None };

    let (mut slice, mut finished) = (FIRST_SLICE, 0);
    for round in 1..=deliberation.prover.budget.depth as u32 {
        deliberation.press(slice);
        if deliberation.prover.budget.spent {
            break;
        }
        (slice, finished) = (slice.saturating_add(slice / 2), round);
        deliberation.prover.budget.check();
        deliberation.seek_trick(game, rng);
        let (report, settled) = (deliberation.report(round), deliberation.is_settled());
        let budget = &mut deliberation.prover.budget;
        budget.host.report(&report);
        if budget.spent || settled && budget.is_timed() {
            break;
        }
    }
    deliberation.report(finished)
}

impl Deliberation<'_, '_, '_> {
    fn is_settled(&self) -> bool {
        self.win.margin >= SURE || self.win.is_sure(SURE) && self.hold.is_sure(SURE)
    }

    fn press(&mut self, slice: u64) {
        let goal = if self.is_settled() { CERTAIN } else { SURE };
        for inquiry in [&mut self.hold, &mut self.win] {
            inquiry.press(self.prover, &self.root, &self.moves, goal, slice);
        }
    }

    fn seek_trick(&mut self, game: &Game, rng: &mut Rng) {
        if self.prover.budget.spent || self.win.margin > 0 || !self.hold.is_sure(SURE) || self.sound_trick().is_some() {
            return;
        }
        let lost = self.hold.margin < 0;
        guile::sort(self.prover, game, &mut self.moves, if lost { Aim::Hold } else { Aim::Win }, rng);
        self.tricky = Some(if lost { self.moves[0] } else { self.trickiest_safe_move() });
    }

    /// The tricky move, unless a deeper look has since found a safer one.
    fn sound_trick(&mut self) -> Option<Move> {
        self.tricky.filter(|&mv| self.hold.margin <= -SURE || self.margin(mv, Aim::Hold) >= SURE)
    }

    fn trickiest_safe_move(&mut self) -> Move {
        let (limit, safe) = (self.prover.budget.nodes + NODES_FOR_GUILE, self.hold.best);
        let is_safe = |&mv: &Move| {
            let mut inquiry = Inquiry::new(self.prover, &self.root, &[mv], Aim::Hold);
            let nodes = limit.saturating_sub(self.prover.budget.nodes) / 2;
            inquiry.press_move(self.prover, &self.root, nodes);
            mv == safe || inquiry.margin >= SURE
        };
        self.moves.into_iter().find(is_safe).unwrap_or(safe)
    }

    fn margin(&mut self, mv: Move, aim: Aim) -> Margin {
        -self.prover.glance(&self.root.after(mv), aim.counter())
    }

    fn choice(&mut self) -> (Move, Aim) {
        // A doubtful win is worth trying only if failing costs nothing.
        let worth_trying =
            self.win.margin > -SURE / 4 && self.margin(self.win.best, Aim::Hold) >= self.hold.margin.min(SURE);
        if self.win.margin >= SURE / 4 || worth_trying {
            (self.win.best, Aim::Win)
        } else {
            (self.sound_trick().unwrap_or(self.hold.best), Aim::Hold)
        }
    }

    fn report(&mut self, depth: u32) -> Report {
        let (mut mv, mut aim) = self.choice();
        let (mut line, mut position) = (MoveList::EMPTY, self.root);
        loop {
            line.push(mv);
            (position, aim) = (position.after(mv), aim.counter());
            if line.len() >= depth.min(8) as usize || position.outcome().is_some() || position.in_hand == 0 {
                break;
            }
            mv = Inquiry::new(self.prover, &position, &position.moves(), aim).best;
        }
        Report { line, depth, nodes: self.prover.budget.nodes, score: score(self.win.margin, self.hold.margin) }
    }
}

/// A draw lies within a goat of zero, a likely result beyond three, and a proved one at eighteen.
const fn score(win: Margin, hold: Margin) -> Score {
    match (win, hold) {
        (1.., _) => Score::Estimate(300 + win / 2),
        (_, ..0) => Score::Estimate(-300 + hold / 2),
        (_, CERTAIN) if win == -CERTAIN => Score::Draw,
        _ => Score::Estimate((win + hold) / 30),
    }
}
