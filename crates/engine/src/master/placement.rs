//! Master's move while goats are in hand: a win if there is one, or else the safe move that sets
//! the best trap.

use fastrand::Rng;

use super::prover::{Aim, CERTAIN, Margin, Prover};
use super::root_search::{Answer, RootSearch, SURE};
use super::traps;
use crate::game::Game;
use crate::move_list::MoveList;
use crate::moves::Move;
use crate::search::{Report, Score};

/// The nodes that may go to showing that a trap is safe to set.
const NODES_FOR_TRAPS: u64 = 60_000;
/// Against a clock, an answer that is sure but not proved is checked until this many nodes are
/// used. A strong opponent can steer for the rare positions where the network is both sure and
/// wrong.
const NODES_TO_VERIFY: u64 = 600_000;
const LONGEST_LINE: u32 = 8;

struct PlacementSearch<'p, 'a, 'h> {
    prover: &'p mut Prover<'a, 'h>,
    root_search: RootSearch,
    /// The best trap that gives nothing away. It is looked for once the position's value is sure.
    trap: Option<Move>,
}

/// Each round of the search is reported as an iteration.
pub fn choose(prover: &mut Prover, game: &Game, moves: MoveList, rng: &mut Rng) -> Report {
    let root_search = RootSearch::new(prover, game.position(), moves);
    let rounds = prover.budget.depth as u32;
    let timed = prover.budget.is_timed();
    let mut search = PlacementSearch { prover, root_search, trap: None };
    let mut finished = 0;
    while finished < rounds && !search.prover.budget.spent {
        let PlacementSearch { prover, root_search, .. } = &mut search;
        let goal = if root_search.confidence() < SURE { SURE } else { CERTAIN };
        root_search.run_round(prover, goal);
        if prover.budget.spent {
            break;
        }
        finished += 1;
        prover.budget.check();
        search.find_trap(game, rng);
        let is_done = search.verify_choice();
        let report = search.report(finished);
        search.prover.budget.host.report(&report);
        if timed && is_done {
            break;
        }
    }
    search.report(finished)
}

impl PlacementSearch<'_, '_, '_> {
    fn find_trap(&mut self, game: &Game, rng: &mut Rng) {
        let RootSearch { win, hold, mut moves, .. } = self.root_search;
        if self.prover.budget.spent
            || win.margin > 0
            || hold.margin.abs() < SURE
            || self.safe_trap().is_some()
        {
            return;
        }
        let lost = hold.margin < 0;
        traps::sort_best_first(
            self.prover,
            game,
            &mut moves,
            if lost { Aim::Hold } else { Aim::Win },
            rng,
        );
        let limit = self.prover.budget.nodes + NODES_FOR_TRAPS;
        self.trap = moves.into_iter().find(|&mv| {
            let nodes = limit.saturating_sub(self.prover.budget.nodes) / 2;
            lost || mv == hold.best || self.root_search.is_safe(self.prover, mv, nodes)
        });
    }

    /// Checks the move about to be played, and says whether there is no more to gain by thinking.
    fn verify_choice(&mut self) -> bool {
        if self.root_search.confidence() < SURE {
            return false;
        }
        let (mv, aim) = self.choice();
        let is_proved =
            self.root_search.hold.margin < 0 || self.root_search.verify(self.prover, mv, aim);
        if self.prover.budget.nodes < NODES_TO_VERIFY {
            is_proved && self.root_search.confidence() >= CERTAIN
        } else {
            self.root_search.confidence() >= SURE
        }
    }

    /// The trap, unless a deeper search has since put its safety in doubt.
    fn safe_trap(&mut self) -> Option<Move> {
        self.trap.filter(|&mv| self.root_search.hold.margin <= -SURE || self.safety(mv) >= SURE)
    }

    /// How sure it is that the opponent cannot win after this move.
    fn safety(&mut self, mv: Move) -> Margin {
        -self.prover.evaluate(&self.root_search.root.after(mv), Aim::Win)
    }

    fn choice(&mut self) -> (Move, Aim) {
        let RootSearch { win, hold, .. } = self.root_search;
        // A doubtful win is worth trying only if failing costs nothing.
        let worth_trying =
            win.margin > -SURE / 4 && self.safety(win.best) >= hold.margin.min(SURE / 2);
        if hold.margin >= 0 && (win.margin >= SURE / 8 || worth_trying) {
            (win.best, Aim::Win)
        } else {
            (self.safe_trap().unwrap_or(hold.best), Aim::Hold)
        }
    }

    fn report(&mut self, depth: u32) -> Report {
        let (mut mv, mut aim) = self.choice();
        let mut line = MoveList::EMPTY;
        let mut position = self.root_search.root;
        loop {
            line.push(mv);
            position = position.after(mv);
            aim = aim.counter();
            if line.len() as u32 >= depth.min(LONGEST_LINE)
                || position.outcome().is_some()
                || position.in_hand == 0
            {
                break;
            }
            mv = Answer::without_search(self.prover, &position, &position.moves(), aim).best;
        }
        let score = score(self.root_search.win.margin, self.root_search.hold.margin);
        Report { line, depth, nodes: self.prover.budget.nodes, score }
    }
}

/// Puts the two answers on the scale of the other levels' scores, where a goat is 100. A draw lies
/// within 100 of zero, a likely win or loss beyond 300, and a proved one at 1,800.
const fn score(win: Margin, hold: Margin) -> Score {
    match (win, hold) {
        (_, ..0) => Score::Estimate(-300 + hold / 2),
        (1.., _) => Score::Estimate(300 + win / 2),
        (_, CERTAIN) if win == -CERTAIN => Score::Draw,
        _ => Score::Estimate((win + hold) / 30),
    }
}
