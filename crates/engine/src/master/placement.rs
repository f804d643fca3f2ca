//! Master's move while goats are in hand: a win if there is one, else the trickiest safe move.

use fastrand::Rng;

use super::guile;
use super::inquiry::{Answer, Inquiry, SURE};
use super::prover::{Aim, CERTAIN, Margin, Prover};
use crate::game::Game;
use crate::move_list::MoveList;
use crate::moves::Move;
use crate::search::{Report, Score};

/// The nodes that may go to showing that a trickier move is safe too.
const NODES_FOR_GUILE: u64 = 60_000;
/// Against a clock, an answer that is sure but not proved is checked until this many nodes are used.
/// A hunting opponent finds the rare positions where the network is both sure and wrong.
const NODES_TO_SETTLE: u64 = 600_000;
const LONGEST_LINE: u32 = 8;

struct Deliberation<'p, 'a, 'h> {
    prover: &'p mut Prover<'a, 'h>,
    inquiry: Inquiry,
    /// The most appealing move that gives nothing away, once the value is sure.
    tricky: Option<Move>,
}

/// Each round of the inquiry is reported as an iteration.
pub fn choose(prover: &mut Prover, game: &Game, moves: MoveList, rng: &mut Rng) -> Report {
    let inquiry = Inquiry::new(prover, game.position(), moves);
    let (rounds, timed) = (prover.budget.depth as u32, prover.budget.is_timed());
    let mut deliberation = Deliberation { prover, inquiry, tricky: None };
    let mut finished = 0;
    while finished < rounds && !deliberation.prover.budget.spent {
        let Deliberation { prover, inquiry, .. } = &mut deliberation;
        let goal = if inquiry.confidence() < SURE { SURE } else { CERTAIN };
        inquiry.press(prover, goal);
        if prover.budget.spent {
            break;
        }
        finished += 1;
        prover.budget.check();
        deliberation.seek_trick(game, rng);
        let is_settled = deliberation.settle();
        let report = deliberation.report(finished);
        deliberation.prover.budget.host.report(&report);
        if timed && is_settled {
            break;
        }
    }
    deliberation.report(finished)
}

impl Deliberation<'_, '_, '_> {
    fn seek_trick(&mut self, game: &Game, rng: &mut Rng) {
        let Inquiry { win, hold, mut moves, .. } = self.inquiry;
        if self.prover.budget.spent || win.margin > 0 || hold.margin.abs() < SURE || self.sound_trick().is_some() {
            return;
        }
        let lost = hold.margin < 0;
        guile::sort(self.prover, game, &mut moves, if lost { Aim::Hold } else { Aim::Win }, rng);
        let limit = self.prover.budget.nodes + NODES_FOR_GUILE;
        self.tricky = moves.into_iter().find(|&mv| {
            let nodes = limit.saturating_sub(self.prover.budget.nodes) / 2;
            lost || mv == hold.best || self.inquiry.shows_safe(self.prover, mv, nodes)
        });
    }

    /// Checks the move about to be played, and says whether there is no more to gain by thinking.
    fn settle(&mut self) -> bool {
        if self.inquiry.confidence() < SURE {
            return false;
        }
        let (mv, aim) = self.choice();
        let is_proved = self.inquiry.hold.margin < 0 || self.inquiry.double_check(self.prover, mv, aim);
        if self.prover.budget.nodes < NODES_TO_SETTLE {
            is_proved && self.inquiry.confidence() >= CERTAIN
        } else {
            self.inquiry.confidence() >= SURE
        }
    }

    /// The tricky move, unless a deeper look has since found a safer one.
    fn sound_trick(&mut self) -> Option<Move> {
        self.tricky.filter(|&mv| self.inquiry.hold.margin <= -SURE || self.safety(mv) >= SURE)
    }

    fn safety(&mut self, mv: Move) -> Margin {
        -self.prover.glance(&self.inquiry.root.after(mv), Aim::Win)
    }

    fn choice(&mut self) -> (Move, Aim) {
        let Inquiry { win, hold, .. } = self.inquiry;
        // A doubtful win is worth trying only if failing costs nothing.
        let worth_trying = win.margin > -SURE / 4 && self.safety(win.best) >= hold.margin.min(SURE / 2);
        if hold.margin >= 0 && (win.margin >= SURE / 8 || worth_trying) {
            (win.best, Aim::Win)
        } else {
            (self.sound_trick().unwrap_or(hold.best), Aim::Hold)
        }
    }

    fn report(&mut self, depth: u32) -> Report {
        let (mut mv, mut aim) = self.choice();
        let (mut line, mut position) = (MoveList::EMPTY, self.inquiry.root);
        loop {
            line.push(mv);
            (position, aim) = (position.after(mv), aim.counter());
            if line.len() as u32 >= depth.min(LONGEST_LINE) || position.outcome().is_some() || position.in_hand == 0 {
                break;
            }
            mv = Answer::at_a_glance(self.prover, &position, &position.moves(), aim).best;
        }
        let score = score(self.inquiry.win.margin, self.inquiry.hold.margin);
        Report { line, depth, nodes: self.prover.budget.nodes, score }
    }
}

/// A draw lies within a goat of zero, a likely result beyond three, and a proved one at eighteen.
const fn score(win: Margin, hold: Margin) -> Score {
    match (win, hold) {
        (_, ..0) => Score::Estimate(-300 + hold / 2),
        (1.., _) => Score::Estimate(300 + win / 2),
        (_, CERTAIN) if win == -CERTAIN => Score::Draw,
        _ => Score::Estimate((win + hold) / 30),
    }
}
