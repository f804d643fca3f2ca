//! Offers of a draw between the player and the computer.

use baghchal::Game;
use baghchal_worker::is_dead;

use super::state::Play;
use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::engines::Ticket;
use crate::games::{Ending, Seats};

/// It lapses with the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawOffer {
    /// The computer is weighing the player's offer, in the job with this ticket.
    Weighed(Ticket),
    Declined,
    FromComputer,
}

impl Play {
    /// Whether two players at this screen can agree to a draw. A friend by link is not here to.
    pub fn can_agree_draw(&self) -> bool {
        self.can_resign() && self.game.seats == Seats::BOTH_HERE
    }

    /// The player makes an offer on their own turn, once the computer has moved.
    pub fn can_offer_computer_draw(&self) -> bool {
        self.game.seats.computer().is_some() && self.can_resign() && self.can_move()
    }

    /// To offer what is on offer is to agree.
    pub(super) fn offer_draw(&mut self, context: &mut Context) {
        if !self.can_offer_computer_draw() {
            return;
        }
        match self.draw_offer {
            Some(DrawOffer::FromComputer) => return self.agree_draw(context),
            Some(DrawOffer::Weighed(_) | DrawOffer::Declined) => {}
            None => self.draw_offer = Some(DrawOffer::Weighed(context.new_ticket())),
        }
        self.hint = None;
        context.announce(Announcement::Status);
        context.focus(Focus::BoardInView);
    }

    pub(super) fn decline_draw(&mut self) {
        self.draw_offer.take_if(|offer| *offer == DrawOffer::FromComputer);
    }

    /// The computer judges an offer as it judged the game before its last move.
    pub(super) fn game_to_weigh(&self) -> Game {
        let mut game = self.game.game().clone();
        game.undo();
        game
    }

    pub(super) fn answer_offer(&mut self, hopes_to_win: bool, context: &mut Context) {
        if hopes_to_win {
            self.draw_offer = Some(DrawOffer::Declined);
            context.announce(Announcement::Status);
        } else {
            self.agree_draw(context);
        }
    }

    /// To be called when the computer has moved with no hope of a win. It offers only once.
    pub(super) fn offer_draw_if_dead(&mut self) {
        if !self.has_offered_draw && !self.game.is_over() && is_dead(self.game.game()) {
            self.has_offered_draw = true;
            self.draw_offer = Some(DrawOffer::FromComputer);
        }
    }

    fn agree_draw(&mut self, context: &mut Context) {
        // The flag may have fallen while its timer was held up.
        if !self.end_if_flagged(context) {
            self.end(Ending::Agreed, context);
        }
    }
}
