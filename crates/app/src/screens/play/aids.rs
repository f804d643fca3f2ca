//! Help for a beginner: danger shown ahead, moves that wait for a second tap, and how a goat was
//! lost.

use baghchal::{Level, Move, Position};

use super::state::{Hint, Play};
use crate::board::{Arrow, BoardView, Step, Tone};
use crate::context::Context;
use crate::effect::Announcement;
use crate::games::Seat;
use crate::storage::settings::Settings;

/// Saved once the player has been told what the ring round a goat means.
const RING_EXPLAINED: &str = "ring explained";

/// The goats' last move, and the capture that answered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub played: Move,
    pub capture: Move,
    /// A move that would have left no goat to be jumped.
    pub safe: Option<Move>,
}

impl Play {
    /// The goat that the player has just lost.
    pub fn loss(&self) -> Option<Loss> {
        let game = self.game.game();
        let [.., played, capture] = *game.moves() else { return None };
        if capture.captured().is_none()
            || self.game.to_move() != Some(Seat::Here)
            || self.game.is_live
        {
            return None;
        }
        let before = game.positions()[game.moves().len() - 2];
        let safe = before.moves().iter().copied().find(|&other| !loses_a_goat(before, other));
        Some(Loss { played, capture, safe })
    }

    /// Whether the hint on the board is Hard's, which Master's data would improve on.
    pub fn has_hards_hint(&self) -> bool {
        self.viewing.is_none() && matches!(self.hint, Some(Hint::Given { by: Level::Hard, .. }))
    }

    pub(super) fn board_with_aids(&self, settings: Settings) -> BoardView {
        let mut board = self.bare_board();
        if self.shows_loss
            && let Some(Loss { played, capture, safe }) = self.loss()
        {
            board.arrows.push(Arrow { of: played, tone: Tone::Bad });
            board.arrows.push(Arrow { of: capture, tone: Tone::Plain });
            board.arrows.extend(safe.map(|of| Arrow { of, tone: Tone::Good }));
            board.marks.threatened.extend(capture.captured());
        }
        if !self.can_move() {
            return board;
        }
        let position = self.game.game().position();
        board.marks.threatened = position.threatened_goats().collect();
        if settings.aid(position.turn()) {
            board.marks.risky.clone_from(&board.moves);
            board.marks.risky.retain(|&played| loses_a_goat(position, played));
        }
        board
    }

    pub(super) fn explain_ring_once(&mut self, context: &mut Context) {
        let has_ring = !self.game.game().position().threatened_goats().is_empty();
        let is_seen = has_ring && self.can_move() && !self.game.is_live;
        self.explains_ring = is_seen && !context.saved.is_done(RING_EXPLAINED);
        if self.explains_ring {
            context.mark_done(RING_EXPLAINED);
        }
    }

    /// Whether a move is to be made now. If it needs a second tap, this was the first.
    pub(crate) fn is_confirmed(&mut self, chosen: Move, context: &mut Context) -> bool {
        let is_confirmed = !context.saved.settings().confirm || self.pending == Some(chosen);
        if !is_confirmed {
            self.pending = Some(chosen);
            context.announce(Announcement::Status);
        }
        is_confirmed
    }

    pub(super) fn show_loss(&mut self, context: &mut Context) {
        if self.loss().is_some() {
            self.look_at(Step::To(self.game.played().len() - 2), context);
            self.shows_loss = true;
        }
    }

    /// An aid that is on once the game has begun leaves it unrated.
    pub(super) fn note_aids(&mut self, context: &mut Context) {
        let settings = context.saved.settings();
        if settings.aid(self.game.own_side()) && !self.game.played().is_empty() {
            context.note_aid(self.game.id);
            self.game = context.saved.game(self.game.id).unwrap_or(&self.game).clone();
        }
    }
}

fn loses_a_goat(position: Position, played: Move) -> bool {
    position.play(played).is_ok_and(|after| !after.threatened_goats().is_empty())
}
