//! The computer's part in a game: its moves, hints, and finding where the game turned.

use baghchal_coach::Explanation;

use super::state::{Hint, Play};
use crate::context::Context;
use crate::effect::Announcement;
use crate::engines::{Job, News, Task, Ticket, Trouble};
use crate::games::{Ending, Match, Seat};

impl Play {
    pub(crate) fn job(&self) -> Option<Job> {
        let game = || self.game.game().clone();
        match self.hint {
            Some(Hint::Thinking(ticket)) => return Some(Job { ticket, task: Task::Hint(game()) }),
            Some(Hint::Explaining(chosen, by)) => {
                return Some(Job::brief(Task::Explain(self.question_about(chosen), by)));
            }
            _ if self.wants_review => return Some(Job { ticket: self.turn, task: Task::ExactReview(game()) }),
            _ => {}
        }
        let (_, level) = self.game.seats.computer().filter(|_| self.trouble.is_none() && self.answer.is_none())?;
        let task = match self.game.to_move()? {
            Seat::Computer(_) => Task::Move(level, game()),
            Seat::Here | Seat::Away => Task::Prepare(level),
        };
        Some(Job { ticket: self.turn, task })
    }

    pub(crate) fn hear(&mut self, news: News, context: &mut Context) {
        let is_for_hint = matches!(self.hint, Some(Hint::Thinking(_)));
        match news {
            News::Move(chosen, by) if is_for_hint => self.hint = Some(Hint::Explaining(chosen, by)),
            News::Explanation(explanation) => self.give_hint(Some(explanation), context),
            News::Trouble(_) if matches!(self.hint, Some(Hint::Explaining(..))) => self.give_hint(None, context),
            News::Review(_) => {
                self.look_for_turn(context);
                self.wants_review = false;
                context.announce(Announcement::Turned);
            }
            News::Absent | News::Trouble(_) if self.wants_review => self.wants_review = false,
            News::Move(chosen, _) => {
                self.answer = Some(chosen);
                self.play_answer(context);
            }
            News::Trouble(_) if is_for_hint => {
                self.hint = Some(Hint::Failed);
                context.announce(Announcement::Hint);
            }
            News::Trouble(trouble) => {
                self.trouble = Some(trouble);
                context.announce(Announcement::Computer);
            }
            News::Progress(_) | News::Analysis(_) | News::Absent | News::Downloaded | News::NotDownloaded => {}
        }
    }

    /// A game against Master waits for the player to choose how it goes on.
    pub(crate) fn do_without_download(&mut self, context: &mut Context) {
        if self.game.seats.has_master() && !self.game.is_over() {
            self.trouble = Some(Trouble::Cancelled);
            context.announce(Announcement::Computer);
        }
    }

    pub(crate) fn wake(&mut self, ticket: Ticket, context: &mut Context) {
        if self.flag == Some(ticket) && !self.end_if_flagged(context) {
            // A timer may come a moment early.
            self.settle_clock(context);
        }
        self.pause.take_if(|&mut pause| pause == ticket);
        self.play_answer(context);
    }

    /// Plays the computer's move, once it is found and its pause is over.
    fn play_answer(&mut self, context: &mut Context) {
        if let Some(chosen) = self.answer.take_if(|_| self.pause.is_none()) {
            self.play(chosen, context);
        }
    }

    /// Takes the move on which a finished game turned from its review, or asks for that review.
    pub(super) fn look_for_turn(&mut self, context: &Context) {
        let findings = context.exact_review_of(self.game.game());
        let winner = self.game.ending().map(Ending::winner);
        self.wants_review = findings.is_none() && winner.is_some() && !self.game.played().is_empty();
        self.turned_on = findings.zip(winner).and_then(|(findings, winner)| findings.decisive_move(winner));
    }

    fn give_hint(&mut self, explanation: Option<Explanation>, context: &mut Context) {
        let Some(Hint::Explaining(chosen, by)) = self.hint else { return };
        let asked = (self.game.game().position(), chosen);
        if explanation.as_ref().is_some_and(|found| (found.position, found.played) != asked) {
            return;
        }
        self.hint = Some(Hint::Given { chosen, explanation, by });
        let mut game = Match::clone(&self.game);
        game.hints = game.hints.saturating_add(1);
        self.save_counts(game, context);
        context.announce(Announcement::Hint);
    }
}
