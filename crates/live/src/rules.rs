//! One round: which steps it allows, and what they do to the board and the clocks.

use baghchal::{Game, Move, Position, Side};

use crate::event::Step;
use crate::report::Ending;
use crate::request::Offer;
use crate::terms::{Clock, Terms};

/// Each side's first move is free, since a player who has just sent or opened a link may still be in the messenger.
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
        let game = Game::new(Position::START, terms.repetition);
        Self { host_side: terms.host_side, game, ending: None, clock: terms.clock, spent_ms: Vec::new() }
    }

    pub fn rematch(&self) -> Self {
        Self::new(Terms { host_side: self.host_side.opponent(), repetition: self.game.repetition(), clock: self.clock })
    }

    /// Whose turn it is, unless the round has ended.
    pub fn mover(&self) -> Option<Side> {
        self.ending.is_none().then(|| self.game.position().turn())
    }

    pub fn is_timed(&self) -> bool {
        self.clock.is_some() && self.ending.is_none() && self.spent_ms.len() >= UNTIMED_MOVES
    }

    /// As this turn began. Zero without a clock.
    pub fn remaining_ms(&self, side: Side) -> u32 {
        let Some(clock) = self.clock else { return 0 };
        let first = UNTIMED_MOVES + usize::from(side == Side::Tigers);
        let turns = self.spent_ms.iter().skip(first).step_by(2);
        turns.fold(clock.base_ms, |remaining, spent| remaining - spent + clock.increment_ms)
    }

    pub fn winner(&self) -> Option<Side> {
        match self.ending? {
            Ending::OnBoard => self.game.outcome()?.winner(),
            Ending::Resigned(loser) | Ending::OutOfTime(loser) => Some(loser.opponent()),
            Ending::Agreed => None,
        }
    }

    pub fn allows_offer(&self, side: Side, offer: Offer) -> bool {
        match offer {
            Offer::Draw => self.ending.is_none(),
            Offer::Takeback => self.ending.is_none() && self.spent_ms.len() > usize::from(side == Side::Tigers),
            Offer::Rematch => self.ending.is_some(),
        }
    }

    pub fn allows(&self, side: Side, step: Step) -> bool {
        let is_mover = self.mover() == Some(side);
        match step {
            Step::Move { played, spent_ms } => {
                let allowance = if self.is_timed() { self.remaining_ms(side) } else { 0 };
                is_mover && spent_ms <= allowance && self.game.check(played).is_ok()
            }
            Step::Resign => self.ending.is_none(),
            Step::Timeout => self.is_timed() && is_mover,
            Step::Claim { .. } => self.is_timed() && !is_mover,
            Step::Agree(offer) => self.allows_offer(side.opponent(), offer),
        }
    }

    pub fn is_ended_by(&self, played: Move) -> bool {
        let mut game = self.game.clone();
        game.play(played).is_ok() && game.outcome().is_some()
    }

    /// Takes a step that is allowed. A rematch leaves this round as it is.
    pub fn take(&mut self, side: Side, step: Step) {
        match step {
            Step::Move { played, spent_ms } => {
                _ = self.game.play(played);
                self.spent_ms.push(spent_ms);
                self.ending = self.game.outcome().map(|_| Ending::OnBoard);
            }
            Step::Resign => self.ending = Some(Ending::Resigned(side)),
            Step::Timeout => self.ending = Some(Ending::OutOfTime(side)),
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
