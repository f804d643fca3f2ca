//! The time played, and the players' clocks. Both run only while the game is in view.

use baghchal::Side;

use super::state::Play;
use crate::context::Context;
use crate::games::{Ending, Match, Seat};
use crate::storage::Item;

/// As in a live game, the clocks start once each side has moved.
const UNTIMED_MOVES: usize = 2;

impl Play {
    /// Saves the time played, and runs the clocks on only if the game is in view.
    pub(super) fn settle_clock(&mut self, context: &mut Context) {
        let game = self.copy_with_time(context);
        if game.elapsed_ms != self.game.elapsed_ms {
            self.save_counts(game, context);
        }
        self.restart_clock(context);
    }

    /// The game may have gone out of view, or the computer's download or trouble have come or gone.
    pub(super) fn start_or_stop_clock(&mut self, context: &mut Context) {
        let is_timed = self.clock_since.is_some();
        if is_timed != self.is_under_way(context) || self.running != self.side_to_charge(context) {
            self.settle_clock(context);
        }
    }

    /// Saves a change that leaves the turn as it is, such as to the clocks or the count of hints.
    pub(super) fn save_counts(&mut self, game: Match, context: &mut Context) {
        self.game = game.clone().into();
        context.saved.put(Item::Game(game.into()));
    }

    pub(super) fn restart_clock(&mut self, context: &mut Context) {
        self.clock_since = if self.is_under_way(context) { Some(context.now.ms) } else { None };
        self.running = self.side_to_charge(context);
        self.flag = None;
        if let Some((side, clocks)) = self.running.zip(self.game.clocks) {
            self.flag = Some(context.wait(clocks.remaining_ms(side)));
        }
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

    /// Gives `game` the increment of each move that it has more than the game on the board, and
    /// takes back that of each move that it has fewer.
    pub(super) fn settle_increments(&self, game: &mut Match) {
        let before = self.game.played().len().max(UNTIMED_MOVES);
        let after = game.played().len().max(UNTIMED_MOVES);
        let Some(clocks) = &mut game.clocks else { return };
        for index in before..after {
            clocks.add_increment(self.game.side_at(index));
        }
        for index in after..before {
            clocks.take_increment_back(self.game.side_at(index));
        }
    }

    /// Returns whether a clock had run out.
    pub(super) fn end_if_flagged(&mut self, context: &mut Context) -> bool {
        let Some((side, clocks)) = self.running.zip(self.copy_with_time(context).clocks) else {
            return false;
        };
        let is_flagged = clocks.remaining_ms(side) == 0;
        if is_flagged {
            self.end(Ending::OutOfTime(side), context);
        }
        is_flagged
    }

    fn is_under_way(&self, context: &Context) -> bool {
        !self.game.is_over() && !context.is_hidden && !context.is_under_dialog
    }

    fn side_to_charge(&self, context: &Context) -> Option<Side> {
        let moves = self.game.played().len();
        if self.game.clocks.is_none()
            || self.game.is_live
            || moves < UNTIMED_MOVES
            || !self.is_under_way(context)
        {
            return None;
        }
        let is_downloading = context.download.is_some() && self.game.seats.has_master();
        let is_held_up = self.trouble.is_some() || is_downloading;
        if is_held_up && self.game.to_move() != Some(Seat::Here) {
            return None;
        }
        Some(self.game.side_at(moves))
    }
}
