//! The search of the placement phase, a best-first minimax. It asks one yes-or-no question, and
//! looks ahead only where the network is not yet sure enough of the answer. Placements never repeat
//! a position, so every line ends in the tablebase; asked for certainty, the search is therefore a
//! proof.

use super::features::Features;
use super::knowledge::Knowledge;
use super::tablebase_value::TablebaseValue;
use crate::game::MOVE_LIMIT;
use crate::move_list::CAPACITY;
use crate::moves::Move;
use crate::position::Position;
use crate::search::{Bound, Budget, DEEP, TableEntry, TranspositionTable};
use crate::side::Side;

/// How sure an answer is, as the logarithm of the odds, in hundredths. Positive is yes, and the
/// answer to a search is as sure as the least sure position that it rests on.
pub type Margin = i32;

/// The margin of a fact.
pub const CERTAIN: Margin = 3000;
/// The network's margins are capped, so that none is mistaken for a proof.
const MAX_NETWORK_MARGIN: Margin = 2000;
/// The network's margin is cut by this percentage for each goat in hand. Where it is wrong, it is
/// usually still wrong a move or two later, so this sends the search on toward the tablebase.
const DISCOUNT_PER_GOAT: i32 = 5;
/// A move is followed until it falls this far behind another, since switching has a cost.
const HYSTERESIS: Margin = 25;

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
    /// Whether a win for the root's side, which the tablebase gives, may come too late.
    fn is_missed(&self, position: &Position, value: TablebaseValue) -> bool {
        let winner = if value.sign() > 0 { position.turn } else { position.turn.opponent() };
        let played = 2 * usize::from(self.root.in_hand - position.in_hand);
        let allowed =
            if position.captured == self.root.captured { self.moves_left } else { MOVE_LIMIT };
        winner == self.root.turn && played + usize::from(value.distance()) > allowed
    }
}

pub struct Prover<'a, 'h> {
    pub budget: Budget<'h>,
    /// The search pauses at this many nodes. What it has found stays in the table.
    pub pause_at: u64,
    knowledge: &'a mut Knowledge,
    table: &'a mut TranspositionTable,
    deadline: Option<Deadline>,
}

impl<'a, 'h> Prover<'a, 'h> {
    pub fn new(
        knowledge: &'a mut Knowledge,
        table: &'a mut TranspositionTable,
        budget: Budget<'h>,
        deadline: Option<Deadline>,
    ) -> Self {
        Self { budget, pause_at: u64::MAX, knowledge, table, deadline }
    }

    /// The answer without a search: from the rules, the tablebase, an earlier search or the
    /// network.
    pub fn evaluate(&mut self, position: &Position, aim: Aim) -> Margin {
        self.budget.visit();
        if let Some(outcome) = position.outcome() {
            return if outcome.winner() == Some(position.turn) { CERTAIN } else { -CERTAIN };
        }
        if let Some(value) = self.knowledge.tablebase.probe(position) {
            let late = self.deadline.is_some_and(|deadline| deadline.is_missed(position, value));
            return aim.margin(if late { 0 } else { value.sign() });
        }
        if let Some(entry) = self.table.get(key(position, aim), 0, DEEP) {
            return entry.score;
        }
        let odds =
            self.knowledge.network.odds(&Features::of(position, &self.knowledge.tablebase.classes));
        let trust = 100 - DISCOUNT_PER_GOAT * i32::from(position.in_hand).min(14);
        let margin = (if aim == Aim::Win { odds.win } else { -odds.loss } * trust / 100)
            .clamp(-MAX_NETWORK_MARGIN, MAX_NETWORK_MARGIN);
        self.store(position, aim, margin, 0);
        margin
    }

    /// An answer at least as sure as `wanted`, with the best move. `None` if the search paused
    /// first.
    pub fn expand(
        &mut self,
        position: &Position,
        moves: &[Move],
        aim: Aim,
        wanted: Margin,
    ) -> Option<(Margin, Move)> {
        self.best_first(position, moves, aim, wanted, (-wanted, wanted))
    }

    /// Like [`Self::expand`], but stops at any yes, however unsure. One is enough to doubt the move
    /// before.
    pub fn refute(&mut self, position: &Position, aim: Aim, wanted: Margin) -> Option<Margin> {
        Some(self.best_first(position, &position.moves(), aim, wanted, (-wanted, 0))?.0)
    }

    /// Recursive best-first search: follows the move that looks best until the answer leaves the
    /// window. The child's window ends near the second-best move, so the search comes back when
    /// that takes the lead.
    fn best_first(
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
        let margins = self.evaluate_moves(position, moves, aim, wanted, &mut margins);
        loop {
            let mut best = 0;
            let mut runner_up = -CERTAIN;
            for index in 1..margins.len() {
                runner_up = runner_up.max(margins[index].min(margins[best]));
                best = if margins[index] > margins[best] { index } else { best };
            }
            if margins[best] <= floor || margins[best] >= ceiling {
                self.store(position, aim, margins[best], moves[best].code());
                return Some((margins[best], moves[best]));
            }
            let next = position.after(moves[best]);
            let window = (-ceiling, -floor.max(runner_up - HYSTERESIS));
            margins[best] =
                -self.best_first(&next, &next.moves(), aim.counter(), wanted, window)?.0;
        }
    }

    /// Starts with the move that was best before, and stops at one that is sure enough.
    fn evaluate_moves<'m>(
        &mut self,
        position: &Position,
        moves: &[Move],
        aim: Aim,
        wanted: Margin,
        margins: &'m mut [Margin],
    ) -> &'m mut [Margin] {
        let hash_move = self.table.get(key(position, aim), 0, DEEP).map(|entry| entry.move_code);
        let first = moves.iter().position(|mv| Some(mv.code()) == hash_move).unwrap_or(0);
        for index in (first..moves.len()).chain(0..first) {
            margins[index] = -self.evaluate(&position.after(moves[index]), aim.counter());
            if margins[index] >= wanted {
                break;
            }
        }
        &mut margins[..moves.len()]
    }

    fn store(&mut self, position: &Position, aim: Aim, score: Margin, move_code: u16) {
        self.table.put(
            key(position, aim),
            0,
            TableEntry { score, bound: Bound::Exact, depth: DEEP, move_code },
        );
    }
}

/// Each position needs two keys, one for each question. The second also sets the goats' bits on the
/// tigers' points. No real position has those set, so it cannot be another position's key.
fn key(position: &Position, aim: Aim) -> u64 {
    let goats_to_win = (aim == Aim::Win) == (position.turn == Side::Goats);
    position.key() | if goats_to_win { u64::from(position.tigers) } else { 0 }
}
