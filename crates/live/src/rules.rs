//! One round: which steps it allows, and what they do to the board and the clocks.

use baghchal::{Game, Move, Position, Side};

use crate::event::Step;
use crate::report::Ending;
use crate::request::Offer;
use crate::terms::{Clock, Terms};

/// Each side's first move is free, since a player who has just sent or opened a link may still be
/// in the messenger.
const UNTIMED_MOVES: usize = 2;

#[derive(Clone, Debug)]
pub struct RoundState {
    pub host_side: Side,
    pub game: Game,
    pub ending: Option<Ending>,
    clock: Option<Clock>,
    /// For each move.
    spent_ms: Vec<u32>,
}

impl RoundState {
    pub fn new(terms: Terms) -> Self {
        let game = Game::new(terms.start, terms.repetition);
        Self {
            host_side: terms.host_side(),
            game,
            ending: None,
            clock: terms.clock,
            spent_ms: Vec::new(),
        }
    }

    /// The sides are swapped only at the usual start. Another may be a handicap, which is meant for
    /// one player.
    pub fn rematch(&self) -> Self {
        let swaps = self.game.start() == Position::START;
        let host_side = if swaps { self.host_side.opponent() } else { self.host_side };
        Self::new(Terms {
            host_is_goats: host_side == Side::Goats,
            repetition: self.game.repetition(),
            clock: self.clock,
            start: self.game.start(),
        })
    }

    /// Whose turn it is, unless the round has ended.
    pub fn mover(&self) -> Option<Side> {
        if self.ending.is_some() {
            return None;
        }
        Some(self.game.position().turn())
    }

    pub fn have_both_moved(&self) -> bool {
        self.spent_ms.len() >= UNTIMED_MOVES
    }

    pub fn have_clocks_started(&self) -> bool {
        self.clock.is_some() && self.have_both_moved()
    }

    /// Whether a clock runs.
    pub fn is_timed(&self) -> bool {
        self.have_clocks_started() && self.ending.is_none()
    }

    pub fn was_last_move_timed(&self) -> bool {
        self.clock.is_some() && self.spent_ms.len() > UNTIMED_MOVES
    }

    /// As this turn began. Zero without a clock.
    pub fn remaining_ms(&self, side: Side) -> u32 {
        self.remaining_after_ms(self.spent_ms.len(), side)
    }

    pub fn remaining_before_last_move_ms(&self, side: Side) -> u32 {
        self.remaining_after_ms(self.spent_ms.len().saturating_sub(1), side)
    }

    fn remaining_after_ms(&self, moves: usize, side: Side) -> u32 {
        let Some(clock) = self.clock else { return 0 };
        let first = UNTIMED_MOVES + self.first_move_of(side);
        let turns = self.spent_ms[..moves].iter().skip(first).step_by(2);
        turns.fold(clock.base_ms, |remaining, &spent| {
            remaining.saturating_sub(spent) + clock.increment_ms
        })
    }

    /// The index of a side's first move.
    fn first_move_of(&self, side: Side) -> usize {
        usize::from(side != self.game.start().turn())
    }

    pub fn winner(&self) -> Option<Side> {
        match self.ending? {
            Ending::OnBoard => self.game.outcome()?.winner(),
            Ending::Resigned(loser) | Ending::OutOfTime(loser) | Ending::Abandoned(loser) => {
                Some(loser.opponent())
            }
            Ending::Agreed | Ending::Aborted => None,
        }
    }

    pub fn allows_offer(&self, side: Side, offer: Offer) -> bool {
        match offer {
            Offer::Draw => self.ending.is_none(),
            Offer::Takeback => {
                self.ending.is_none() && self.spent_ms.len() > self.first_move_of(side)
            }
            Offer::Rematch => self.ending.is_some(),
        }
    }

    pub fn allows(&self, side: Side, step: Step) -> bool {
        let is_mover = self.mover() == Some(side);
        match step {
            Step::Move { played, spent_ms, .. } => {
                let allowance = if self.is_timed() { self.remaining_ms(side) } else { 0 };
                is_mover && spent_ms <= allowance && self.game.check(played).is_ok()
            }
            Step::Abort => self.ending.is_none() && !self.have_both_moved(),
            Step::Resign => self.ending.is_none(),
            Step::Timeout => self.is_timed() && is_mover,
            Step::Claim { .. } => self.have_both_moved() && self.mover() == Some(side.opponent()),
            Step::Agree(offer) => self.allows_offer(side.opponent(), offer),
        }
    }

    pub fn is_ended_by(&self, played: Move) -> bool {
        let mut game = self.game.clone();
        game.play(played).is_ok() && game.outcome().is_some()
    }

    /// Takes a step that is allowed. `cost_ms` is for a move. A rematch leaves this round as it is.
    pub fn take(&mut self, side: Side, step: Step, cost_ms: u32) {
        match step {
            Step::Move { played, .. } => {
                _ = self.game.play(played);
                self.spent_ms.push(cost_ms);
                self.ending = self.game.outcome().map(|_| Ending::OnBoard);
            }
            Step::Abort => self.ending = Some(Ending::Aborted),
            Step::Resign => self.ending = Some(Ending::Resigned(side)),
            Step::Timeout => self.ending = Some(Ending::OutOfTime(side)),
            Step::Claim { .. } if self.clock.is_none() => {
                self.ending = Some(Ending::Abandoned(side.opponent()))
            }
            Step::Claim { .. } => self.ending = Some(Ending::OutOfTime(side.opponent())),
            Step::Agree(Offer::Draw) => self.ending = Some(Ending::Agreed),
            Step::Agree(Offer::Takeback) => {
                let moves = if self.mover() == Some(side) { 1 } else { 2 };
                for _ in 0..moves {
                    self.game.undo();
                    self.spent_ms.pop();
                }
            }
            Step::Agree(Offer::Rematch) => {}
        }
    }
}
