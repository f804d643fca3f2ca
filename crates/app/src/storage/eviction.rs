//! Some browsers clear a site's storage after a week without a visit. This asks them not to, or
//! warns the player once.

use super::saved::Saved;
use crate::club::ClubItem;
use crate::context::Context;
use crate::effect::Effect;

/// Saved once the player has been told.
pub(super) const WARNED: &str = "storage warning";
/// A game is worth keeping from this many moves.
const MOVES_WORTH_KEEPING: usize = 10;
/// A study is worth keeping from this many bytes, which is about as many moves.
const RECORD_WORTH_KEEPING: usize = 80;
/// A player who comes back after this long is not in the middle of anything.
const BREAK_MS: u64 = 3_600_000;

#[derive(Default)]
pub struct EvictionGuard {
    has_asked: bool,
    is_back_from_break: bool,
}

impl EvictionGuard {
    pub fn at_start(context: &Context) -> Self {
        let saved = &context.saved;
        let games = saved.games().map(|game| game.changed_at);
        let latest = games.chain(saved.results().map(|rated| rated.at)).max().unwrap_or(0);
        let has_rested = context.now.ms.abs_diff(latest) >= BREAK_MS;
        Self { has_asked: false, is_back_from_break: has_rested && has_something_to_lose(saved) }
    }

    /// Whether the offer of a backup would interrupt nothing.
    pub fn is_quiet_time(&self) -> bool {
        self.is_back_from_break
    }

    /// Some browsers put the request to the player, so it waits until it matters.
    pub fn ask_if_due(&mut self, context: &mut Context) {
        if self.has_asked || context.unsaved.is_some() || context.saved.is_done(WARNED) {
            return;
        }
        if has_something_to_lose(&context.saved) {
            self.has_asked = true;
            context.effects.push(Effect::AskToKeepStorage);
        }
    }

    /// The player has seen the offer of a backup, and is not to be warned again.
    pub fn note_warning(context: &mut Context) {
        context.mark_done(WARNED);
    }
}

fn has_something_to_lose(saved: &Saved) -> bool {
    saved.games().any(|game| game.line().len() >= MOVES_WORTH_KEEPING || game.score().is_some())
        || saved.studies().any(|study| study.record().len() >= RECORD_WORTH_KEEPING)
        || saved.live_games().next().is_some()
        || saved.club_items().keys().any(|id| id.starts_with(ClubItem::TOURNAMENT))
        || saved.puzzles_solved() > 0
        || saved.has_begun_course()
}
