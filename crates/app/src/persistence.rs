//! Some browsers clear a site's storage after a week without a visit. This asks them not to, or warns the player once.

use crate::effect::Effect;
use crate::screens::Screen;
use crate::state::State;

/// Saved once the player has been told.
const WARNED: &str = "storage warning";
/// A game is worth keeping from this many moves.
const MOVES_WORTH_KEEPING: usize = 10;
/// A study is worth keeping from this many bytes, which is about as many moves.
const RECORD_WORTH_KEEPING: usize = 80;

#[derive(Default)]
pub struct Persistence {
    has_asked: bool,
}

impl Persistence {
    /// To be called after every change. Some browsers put the request to the player, so it waits until it matters.
    pub fn follow(&mut self, state: &mut State) {
        let context = &mut state.context;
        if context.saved.is_done(WARNED) {
            return;
        }
        let has_something_to_lose = || {
            context.saved.games().any(|game| game.line().len() >= MOVES_WORTH_KEEPING || game.score().is_some())
                || context.saved.studies().iter().any(|study| study.record().len() >= RECORD_WORTH_KEEPING)
                || context.saved.lives().next().is_some()
                || context.saved.puzzles_solved() > 0
                || context.saved.tokens("course ").next().is_some()
        };
        if !self.has_asked && !context.is_unsaved && has_something_to_lose() {
            self.has_asked = true;
            context.effects.push(Effect::AskToKeepStorage);
        }
        // The offer stands beside a game too, but only the home screen is sure to show it without scrolling.
        if state.offers_backup && matches!(state.screen, Screen::Home) {
            context.mark_done(WARNED);
        }
    }

    /// The player has answered the offer of a backup.
    pub fn settle(state: &mut State) {
        if std::mem::take(&mut state.offers_backup) {
            state.context.mark_done(WARNED);
        }
    }
}
