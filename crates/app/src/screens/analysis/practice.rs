//! Learning from one's mistakes: looking for a better move at each in turn.

use baghchal::Move;

use super::state::{Analysis, Mode};
use crate::context::Context;
use crate::effect::{Announcement, Cue, Focus};

impl Analysis {
    /// The index of the player's next mistake: the first, or during practice the one after this.
    pub fn next_mistake(&self) -> Option<usize> {
        let mut indices =
            self.findings()?.mistakes_of(self.main_side()).into_iter().map(|point| point.index);
        indices.find(|&index| !self.is_practising() || index > self.index)
    }

    pub(super) fn try_again(&mut self, index: usize, context: &mut Context) {
        self.show_game(index);
        if self.mistake().is_some() {
            self.mode = Mode::Trying(None);
            self.unsolved = Some(index);
        }
        context.announce(Announcement::Status);
        context.focus(Focus::Board);
    }

    /// Any move that keeps the value is accepted. Another is answered, and taken back.
    pub(super) fn judge_try(&mut self, chosen: Move, context: &mut Context) {
        if self.mistake().is_some_and(|point| point.keeping.contains(&chosen)) {
            self.mode = Mode::Found(chosen);
            self.unsolved = None;
            self.playback.show(chosen, &[], context);
            context.sound(Cue::Win);
        } else {
            self.mode = Mode::Trying(Some(chosen));
            self.playback.refute(chosen, &[], context);
            self.answer_wrong_try(context);
        }
        context.announce(Announcement::Status);
    }

    /// Plays the answer to a wrong try, as soon as it is known.
    pub(super) fn answer_wrong_try(&mut self, context: &mut Context) {
        if matches!(self.mode, Mode::Trying(Some(_)))
            && let Some(explanation) = self.explanation().cloned()
        {
            self.playback.answer(explanation.played, &explanation.line, context);
        }
    }

    pub(super) fn show_solution(&mut self, context: &mut Context) {
        if let (Mode::Trying(_), Some(better)) = (self.mode, self.better_move()) {
            self.mode = Mode::Revealed(better);
            self.unsolved = None;
            self.playback.take_back();
            self.playback.show(better, &[], context);
            context.announce(Announcement::Status);
        }
    }
}
