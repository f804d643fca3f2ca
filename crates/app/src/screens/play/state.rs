//! What the play screen knows, and what follows from that.

use std::rc::Rc;

use baghchal::{Level, Move, Side};
use baghchal_coach::{Explanation, Question};

use super::draws::DrawOffer;
use super::talk::Occasion;
use crate::board::Objection;
use crate::board::{Arrow, BoardView, Tone};
use crate::engines::{Answer, Ticket, Trouble};
use crate::games::{Match, Seat, Terms};
use crate::navigation::Route;

#[derive(Clone)]
pub struct Play {
    /// The game as it is saved.
    pub game: Rc<Match>,
    /// The earlier position that the player is looking at, by the moves played before it.
    pub viewing: Option<usize>,
    pub flipped: bool,
    pub objection: Option<Objection>,
    /// For the present position. It stays until the game changes.
    pub hint: Option<Hint>,
    /// The move that waits for a second tap.
    pub pending: Option<Move>,
    /// Whether the board is showing how the last goat was lost.
    pub shows_loss: bool,
    /// Whether the game has just changed the player's rating.
    pub is_just_rated: bool,
    /// Whether the game has just taken the player higher on the ladder.
    pub has_just_climbed: bool,
    /// Whether to say what the ring round a goat means.
    pub explains_ring: bool,
    pub draw_offer: Option<DrawOffer>,
    pub(super) has_offered_draw: bool,
    /// What the computer's opponent is remarking on, and the wait after which it stops.
    pub(super) occasion: Option<Occasion>,
    pub(super) remark_wait: Option<Ticket>,
    /// Why the computer cannot play.
    pub trouble: Option<Trouble>,
    /// Whether the game ended on this screen, and was not opened finished.
    pub has_just_ended: bool,
    /// The index of the move on which a finished game turned, once an exact review has found it.
    pub turned_on: Option<usize>,
    /// Whether that review is still to come.
    pub(super) wants_review: bool,
    /// When the game's elapsed time was last brought up to date, while its clock runs.
    pub clock_since: Option<u64>,
    /// The side whose clock is running, and the wait for its flag to fall.
    pub running: Option<Side>,
    pub(super) flag: Option<Ticket>,
    /// The computer's job for the game as it stands.
    pub(super) turn: Ticket,
    /// The wait that holds the computer's move back, and the move, once it is found.
    pub(super) pause: Option<Ticket>,
    pub(super) answer: Option<Answer>,
    /// Whether Master's data is downloaded without asking.
    pub(super) may_download: bool,
    /// The terms of the next game, if the player has changed them while this one was open.
    pub(super) chosen_terms: Option<Terms>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Thinking(Ticket),
    /// The move is found, and its reason is being worked out.
    Explaining(Move, Level),
    /// `by` is Master, or Hard if Master could not be had.
    Given {
        chosen: Move,
        explanation: Option<Explanation>,
        by: Level,
    },
    Failed,
}

impl Play {
    /// The position on the board, by the moves played before it.
    pub fn shown(&self) -> usize {
        self.viewing.unwrap_or(self.game.game().moves().len())
    }

    /// Whether the board takes a move from the player.
    pub fn can_move(&self) -> bool {
        self.viewing.is_none() && self.game.to_move() == Some(Seat::Here)
    }

    pub fn can_resign(&self) -> bool {
        !self.game.is_over() && !self.game.played().is_empty()
    }

    /// Whether the last goat has been placed, and the goats have yet to make their first step.
    pub fn is_movement_new(&self) -> bool {
        let game = self.game.game();
        let has_just_placed =
            game.moves().iter().rev().take(2).any(|played| played.origin().is_none());
        has_just_placed && game.position().goats_in_hand() == 0 && !self.game.is_over()
    }

    /// The way to the analysis board, with the position after this many moves on it.
    pub fn analysis_after(&self, index: usize) -> Route {
        let played = self.game.played();
        if played.is_empty() || !self.game.is_kept() {
            return Route::Analyse(self.game.game().clone().into());
        }
        Route::Study(self.game.id, Some(played[..index].to_vec()))
    }

    /// The board without any aid.
    pub(crate) fn bare_board(&self) -> BoardView {
        let game = self.game.game();
        let scene = self.game.original().to_string();
        let mut board = match self.viewing {
            Some(index) => BoardView::at(game, index, scene),
            None => BoardView::of(game, self.can_move(), scene),
        };
        board.result = self.game.result();
        board.flipped = self.flipped;
        board.pending = self.pending;
        board.arrows.extend(self.pending.map(|of| Arrow { of, tone: Tone::Plain }));
        if self.viewing.is_none() && self.game.is_over() {
            board.marks.threatened.clear();
        }
        if let (None, Some(Hint::Given { chosen, explanation, .. })) = (self.viewing, &self.hint) {
            board.draw(&self.question_about(*chosen), explanation.as_ref(), Tone::Good);
        }
        board
    }

    pub(super) fn question_about(&self, played: Move) -> Question {
        Question { position: self.game.game().position(), played, mistake: None, better: None }
    }
}
