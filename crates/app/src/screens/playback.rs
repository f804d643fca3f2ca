//! A board that shows a line move by move, and can then take it back. The lesson, puzzles and
//! analysis share it.

use baghchal::{Game, Move, Position, Repetition};

use crate::board::{Input, Objection, Refusal};
use crate::context::Context;
use crate::effect::Announcement;
use crate::engines::Ticket;

const BETWEEN_MOVES_MS: u32 = 900;
const BEFORE_TAKING_BACK_MS: u32 = 1800;

#[derive(Clone, Default)]
pub struct Playback {
    pub game: Game,
    pub(crate) objection: Option<Objection>,
    /// The moves still to show, last first.
    queued: Vec<Move>,
    /// How many moves the game goes back to when the line has been shown.
    rewind_to: Option<usize>,
    wait: Option<Ticket>,
}

impl Playback {
    pub(crate) fn at(position: Position) -> Self {
        Self::of(Game::new(position, Repetition::Draw))
    }

    pub(crate) fn of(game: Game) -> Self {
        Self { game, ..Self::default() }
    }

    pub fn is_busy(&self) -> bool {
        !self.queued.is_empty() || self.is_refuting()
    }

    pub fn is_refuting(&self) -> bool {
        self.rewind_to.is_some()
    }

    /// Returns the legal move that the input makes, and objects to anything else. A locked board
    /// ignores input, but whoever has seen enough of a refutation need not wait for its end.
    pub(crate) fn accept(
        &mut self,
        input: Input,
        can_move: bool,
        context: &mut Context,
    ) -> Option<Move> {
        self.objection = None;
        match input {
            Input::Moved(chosen) if can_move && self.game.check(chosen).is_ok() => {
                return Some(chosen);
            }
            Input::Refused(Refusal::Locked) if self.is_refuting() => {
                self.take_back();
                context.announce(Announcement::TakenBack);
            }
            Input::Refused(refusal) if can_move => {
                let objection = Objection::to(refusal, &self.game);
                self.objection = Some(objection);
                context.present_objection(objection);
            }
            _ => {}
        }
        None
    }

    /// Plays `first` now, and then the moves that follow it.
    pub(crate) fn show(&mut self, first: Move, then: &[Move], context: &mut Context) {
        self.queued = then.iter().rev().copied().collect();
        self.play(first, context);
    }

    /// As [`Self::show`], and then takes it all back.
    pub(crate) fn refute(&mut self, wrong: Move, punishment: &[Move], context: &mut Context) {
        self.rewind_to = Some(self.game.moves().len());
        self.show(wrong, punishment, context);
    }

    /// Gives a wrong move the punishment that was not known when it was made. If it has been taken
    /// back by then, it is played again.
    pub(crate) fn answer(&mut self, wrong: Move, punishment: &[Move], context: &mut Context) {
        if punishment.is_empty() {
            return;
        }
        if self.rewind_to.is_none() {
            self.refute(wrong, punishment, context);
        } else if self.rewind_to.map(|length| length + 1) == Some(self.game.moves().len()) {
            self.queued = punishment.iter().rev().copied().collect();
            self.wait = Some(context.wait(BETWEEN_MOVES_MS));
        }
    }

    /// Goes on with the line, if this is its wait that has ended. Returns whether the line was just
    /// taken back.
    pub(crate) fn wake(&mut self, ticket: Ticket, context: &mut Context) -> bool {
        if self.wait != Some(ticket) {
            return false;
        }
        self.wait = None;
        if let Some(next) = self.queued.pop() {
            self.play(next, context);
            return false;
        }
        self.take_back();
        context.announce(Announcement::TakenBack);
        true
    }

    /// Drops the rest of the line, and undoes it if it is a refutation.
    pub(crate) fn take_back(&mut self) {
        self.queued.clear();
        self.wait = None;
        self.objection = None;
        if let Some(length) = self.rewind_to.take() {
            while self.game.moves().len() > length {
                self.game.undo();
            }
        }
    }

    fn play(&mut self, next: Move, context: &mut Context) {
        let before = self.game.position();
        match self.game.play(next) {
            Ok(()) => context.present_move(before, next),
            Err(_) => self.queued.clear(),
        }
        let pause = if self.queued.is_empty() { BEFORE_TAKING_BACK_MS } else { BETWEEN_MOVES_MS };
        self.wait = if self.is_busy() { Some(context.wait(pause)) } else { None };
    }
}
