//! Starting the next game from this one.

use baghchal::{Level, Position};

use super::state::Play;
use crate::context::Context;
use crate::games::{Handicap, Mode, PlayerResult, Terms};
use crate::navigation::{LiveChoice, Route};
use crate::storage::Saved;

impl Play {
    /// The terms of Restart and Rematch: as the player has left the sheet for a new game, or else
    /// this game's.
    pub(crate) fn next_terms(&self, saved: &Saved) -> Terms {
        if let Some(chosen) = self.chosen_terms {
            return chosen;
        }
        if self.game.trial.is_some() {
            return Terms::usual(saved);
        }
        let mut terms = Terms::of(&self.game, saved);
        if terms.mode == Mode::Live && Handicap::of(terms.start).is_none() {
            terms.side = terms.side.opponent();
        }
        terms
    }

    pub(super) fn rematch(&self, context: &mut Context) -> Route {
        if self.game.trial.is_some() {
            return context.start_trial_again(&self.game);
        }
        context.start_again(&self.game, self.next_terms(&context.saved))
    }

    /// The way to an invitation for a live game like this one.
    pub fn invitation_to_rematch(&self, saved: &Saved) -> Route {
        Route::Live(LiveChoice::Invite(self.next_terms(saved).for_live_game()))
    }

    /// The opponent that a win over the computer leads on to.
    pub fn next_opponent(&self, saved: &Saved) -> Option<Level> {
        let score = self.game.score()?;
        let next = saved.next_rung();
        if score.result == PlayerResult::Win && next > score.level { Some(next) } else { None }
    }

    pub(super) fn play_next_opponent(&self, context: &mut Context) -> Option<Route> {
        let terms = Terms {
            mode: Mode::Computer,
            level: self.next_opponent(&context.saved)?,
            start: Position::START,
            ..self.next_terms(&context.saved)
        };
        Some(context.start_again(&self.game, terms))
    }
}
