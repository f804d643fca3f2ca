//! The time played, and the players' clocks. Both run only while the game is in view.

use baghchal::Side;

use super::state::Play;
use crate::context::Context;
use crate::games::{Match, Seat};
use crate::saved::Item;

impl Play {
    /// Saves the time played, and runs the clocks on only if the game is in view.
    pub(crate) fn settle_clock(&mut self, context: &mut Context) {
        let game = self.copy_with_time(context);
        if game.elapsed_ms != self.game.elapsed_ms {
            self.save_counts(game, context);
        }
        self.restart_clock(context);
    }

    /// Stops or starts the computer's clock, as its download or its trouble comes and goes.
    pub(crate) fn follow_clock(&mut self, context: &mut Context) {
        if self.running != self.side_to_charge(context) {
            self.settle_clock(context);
        }
    }

    /// Saves a change that leaves the turn as it is, such as to the clocks or the count of hints.
    pub(super) fn save_counts(&mut self, game: Match, context: &mut Context) {
        self.game = game.clone().into();
        context.saved.put(Item::Game(game.into()));
    }

    pub(super) fn restart_clock(&mut self, context: &mut Context) {
        self.clock_since = (!context.is_hidden && !self.game.is_over()).then_some(context.now.ms);
        self.running = self.side_to_charge(context);
        self.flag = self.running.zip(self.game.clocks).map(|(side, clocks)| context.wait(clocks.remaining_ms(side)));
    }

    pub(super) fn copy_with_time(&self, context: &Context) -> Match {
        let mut game = Match::clone(&self.game);
        let spent = self.clock_since.map_or(0, |since| context.now.ms.saturating_sub(since));
        game.elapsed_ms = game.elapsed_ms.saturating_add(spent);
        if let Some((side, clocks)) = self.running.zip(game.clocks.as_mut()) {
            clocks.charge(side, spent);
        }
        game
    }

    /// The side whose time has run out in `game`, which is this one with its time brought up to date.
    pub(super) fn flagged(&self, game: &Match) -> Option<Side> {
        self.running.filter(|&side| game.clocks.is_some_and(|clocks| clocks.remaining_ms(side) == 0))
    }

    /// As in a live game, the clocks start once each side has moved.
    fn side_to_charge(&self, context: &Context) -> Option<Side> {
        let is_held_up = self.trouble.is_some() || (context.download.is_some() && self.game.seats.has_master());
        let can_move = self.game.to_move().is_some_and(|seat| seat == Seat::Here || !is_held_up);
        let has_begun = self.game.clocks.is_some() && !self.game.is_live && self.game.played().len() >= 2;
        (has_begun && can_move && !context.is_hidden).then(|| self.game.game().position().turn())
    }
}
