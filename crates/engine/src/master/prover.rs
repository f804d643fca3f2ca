//! The search of the placement phase. It asks one yes-or-no question, and looks ahead only where
//! the network is not yet sure enough of the answer. Placements never repeat a position, so every
//! line ends in the tables; asked for certainty, the search is therefore a proof.

use super::features::Features;
use super::knowledge::Knowledge;
use super::verdict::Verdict;
use crate::game::MOVE_LIMIT;
use crate::move_list::CAPACITY;
use crate::moves::Move;
use crate::position::Position;
use crate::search::{Bound, Budget, Entry, FAR_DEPTH, Table};
use crate::side::Side;

/// How sure an answer is, as the logarithm of the odds, in hundredths. Positive is yes, and the
/// answer to a search is as sure as the least sure position that it rests on.
pub type Margin = i32;

/// The margin of a fact.
pub const CERTAIN: Margin = 3000;
/// The network is never believed more than this.
const MOST_BELIEVED: Margin = 2000;
/// The network's odds lose this percentage for each goat in hand. Its errors tend to outlast a move
/// or two, so effort is best spent on carrying early positions on into later ones.
const DOUBT_PER_GOAT: i32 = 5;
/// A move is followed until it falls this far behind another, since switching has a cost.
const PATIENCE: Margin = 25;

/// What the side to move is trying for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Win,
    /// At least a draw.
    Hold,
}

impl Aim {
    /// What the other side must reach to defeat this aim.
    pub const fn counter(self) -> Self {
        match self {
            Self::Win => Self::Hold,
            Self::Hold => Self::Win,
        }
    }

    const fn margin(self, value: i32) -> Margin {
        if value > 0 || value == 0 && matches!(self, Self::Hold) { CERTAIN } else { -CERTAIN }
    }
}

/// The 80-move count at the root, for the side that must win within it.
#[derive(Clone, Copy)]
pub struct Deadline {
    pub root: Position,
    pub moves_left: usize,
}

impl Deadline {
    /// Whether a win for the root's side, which `verdict` gives, may come too late.
    fn spoils(&self, position: &Position, verdict: Verdict) -> bool {
        let winner = if verdict.sign() > 0 { position.turn } else { position.turn.opponent() };
        let played = 2 * usize::from(self.root.in_hand - position.in_hand);
        let allowed = if position.captured == self.root.captured { self.moves_left } else { MOVE_LIMIT };
        winner == self.root.turn && played + usize::from(verdict.distance()) > allowed
    }
}

pub struct Prover<'a, 'h> {
    pub budget: Budget<'h>,
    /// The search pauses at this many nodes. What it has found stays in the table.
    pub pause_at: u64,
    knowledge: &'a mut Knowledge,
    table: &'a mut Table,
    deadline: Option<Deadline>,
}

impl<'a, 'h> Prover<'a, 'h> {
    pub fn new(
        knowledge: &'a mut Knowledge,
        table: &'a mut Table,
        budget: Budget<'h>,
        deadline: Option<Deadline>,
    ) -> Self {
        Self { budget, pause_at: u64::MAX, knowledge, table, deadline }
    }

    /// The best answer to hand without searching.
    pub fn glance(&mut self, position: &Position, aim: Aim) -> Margin {
        self.budget.visit();
        if let Some(outcome) = position.outcome() {
            return if outcome.winner() == Some(position.turn) { CERTAIN } else { -CERTAIN };
        }
        if let Some(verdict) = self.knowledge.tables.verdict(position) {
            let late = self.deadline.is_some_and(|deadline| deadline.spoils(position, verdict));
            return aim.margin(if late { 0 } else { verdict.sign() });
        }
        if let Some(entry) = self.table.get(key(position, aim), 0, FAR_DEPTH) {
            return entry.score;
        }
        let odds = self.knowledge.network.odds(&Features::of(position, &self.knowledge.tables.classes));
        let trust = 100 - DOUBT_PER_GOAT * i32::from(position.in_hand).min(14);
        let margin =
            (if aim == Aim::Win { odds.win } else { -odds.loss } * trust / 100).clamp(-MOST_BELIEVED, MOST_BELIEVED);
        self.remember(position, aim, margin, 0);
        margin
    }

    /// An answer at least as sure as `wanted`, with the best move. `None` if the search paused first.
    pub fn expand(&mut self, position: &Position, moves: &[Move], aim: Aim, wanted: Margin) -> Option<(Margin, Move)> {
        self.follow(position, moves, aim, wanted, (-wanted, wanted))
    }

    /// Like [`Self::expand`], but content with a yes however unsure.
    pub fn seek(&mut self, position: &Position, aim: Aim, wanted: Margin) -> Option<Margin> {
        Some(self.follow(position, &position.moves(), aim, wanted, (-wanted, 0))?.0)
    }

    /// Best-first: follows whichever move looks best, until the answer leaves the window.
    fn follow(
        &mut self,
        position: &Position,
        moves: &[Move],
        aim: Aim,
        wanted: Margin,
        (floor, ceiling): (Margin, Margin),
    ) -> Option<(Margin, Move)> {
        if self.budget.spent || self.budget.nodes >= self.pause_at {
            return None;
        }
        let mut margins = [-CERTAIN; CAPACITY];
        let margins = self.glance_at_moves(position, moves, aim, wanted, &mut margins);
        loop {
            let (mut best, mut runner_up) = (0, -CERTAIN);
            for index in 1..margins.len() {
                runner_up = runner_up.max(margins[index].min(margins[best]));
                best = if margins[index] > margins[best] { index } else { best };
            }
            if margins[best] <= floor || margins[best] >= ceiling {
                self.remember(position, aim, margins[best], moves[best].code());
                return Some((margins[best], moves[best]));
            }
            let (next, window) = (position.after(moves[best]), (-ceiling, -floor.max(runner_up - PATIENCE)));
            margins[best] = -self.follow(&next, &next.moves(), aim.counter(), wanted, window)?.0;
        }
    }

    /// Starts with the move that was best before, and stops at one that is sure enough.
    fn glance_at_moves<'m>(
        &mut self,
        position: &Position,
        moves: &[Move],
        aim: Aim,
        wanted: Margin,
        margins: &'m mut [Margin],
    ) -> &'m mut [Margin] {
        let remembered = self.table.get(key(position, aim), 0, FAR_DEPTH).map(|entry| entry.move_code);
        let first = moves.iter().position(|mv| Some(mv.code()) == remembered).unwrap_or(0);
        for index in (first..moves.len()).chain(0..first) {
            margins[index] = -self.glance(&position.after(moves[index]), aim.counter());
            if margins[index] >= wanted {
                break;
            }
        }
        &mut margins[..moves.len()]
    }

    fn remember(&mut self, position: &Position, aim: Aim, score: Margin, move_code: u16) {
        self.table.put(key(position, aim), 0, Entry { score, bound: Bound::Exact, depth: FAR_DEPTH, move_code });
    }
}

/// The two questions about a position are told apart by goats under the tigers, which no position has.
fn key(position: &Position, aim: Aim) -> u64 {
    let goats_to_win = (aim == Aim::Win) == (position.turn == Side::Goats);
    position.key() | if goats_to_win { u64::from(position.tigers) } else { 0 }
}
