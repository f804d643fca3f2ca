//! What the live games ask of the browser, so that the player misses no turn.

use baghchal_live::Role;

use super::games::LiveGame;
use crate::context::Context;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attention {
    /// Whether the screen must not lock, because a clock is running or a club depends on it.
    pub keeps_awake: bool,
    /// Whether the title of this hidden tab is to say that a game waits for the player.
    pub is_wanted: bool,
}

impl Context {
    pub(crate) fn attention(&self) -> Attention {
        let games = &self.live_games.games;
        let is_followed = |game: &LiveGame| game.is_attended || game.report.role != Role::Watcher;
        let has_running_clock =
            games.iter().any(|game| game.has_running_clock() && is_followed(game));
        Attention {
            // A browser drops the lock when the page is hidden, so it is asked for again after
            // that.
            keeps_awake: (has_running_clock || self.is_kept_awake) && !self.is_hidden,
            is_wanted: self.is_hidden && games.iter().any(LiveGame::wants_player),
        }
    }
}
