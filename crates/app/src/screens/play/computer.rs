//! The computer's part in a game: its moves, hints, and finding where the game turned.

use baghchal_coach::Explanation;

use super::draws::DrawOffer;
use super::state::{Hint, Play};
use crate::context::Context;
use crate::effect::Announcement;
use crate::engines::{Job, News, Task, Trouble};
use crate::games::{Ending, Match, Seat};

impl Play {
    pub(super) fn computers_job(&self) -> Option<Job> {
        let game = || self.game.game().clone();
        if let Some(Hint::Thinking(ticket)) = self.hint {
            return Some(Job::new(ticket, Task::Hint(game())));
        }
        if let Some(Hint::Explaining(chosen, by)) = self.hint {
            return Some(Job::brief(Task::Explain(self.question_about(chosen), by)));
        }
        if self.wants_review {
            return Some(Job::new(self.turn, Task::ExactReview(game())));
        }
        if self.trouble.is_some() || self.answer.is_some() {
            return None;
        }
        let (_, level) = self.game.seats.computer()?;
        let job = match (self.game.to_move()?, self.draw_offer) {
            (Seat::Computer(_), _) => Job::new(self.turn, Task::Move(level, game())),
            (_, Some(DrawOffer::Weighed(ticket))) => {
                Job::new(ticket, Task::Move(level, self.game_to_weigh()))
            }
            (Seat::Here | Seat::Away, _) => Job::new(self.turn, Task::Prepare(level)),
        };
        Some(Job { may_download: self.may_download, ..job })
    }

    pub(super) fn hear_computer(&mut self, news: News, context: &mut Context) {
        let is_for_hint = matches!(self.hint, Some(Hint::Thinking(_)));
        match news {
            News::Move(answer, by) if is_for_hint => {
                self.hint = Some(Hint::Explaining(answer.chosen, by))
            }
            News::Move(answer, _) if matches!(self.draw_offer, Some(DrawOffer::Weighed(_))) => {
                self.answer_offer(answer.hopes_to_win, context)
            }
            News::Explanation(explanation) => self.give_hint(Some(explanation), context),
            News::Trouble(_) if matches!(self.hint, Some(Hint::Explaining(..))) => {
                self.give_hint(None, context)
            }
            News::Review(_) => {
                self.look_for_turn(context);
                self.wants_review = false;
                context.announce(Announcement::Turned);
            }
            News::Absent | News::Trouble(_) if self.wants_review => self.wants_review = false,
            News::Move(answer, _) => {
                self.answer = Some(answer);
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
            News::Absent | News::DownloadCancelled => self.wait_for_consent(context),
            News::Downloaded if self.has_hards_hint() => {
                self.hint = Some(Hint::Thinking(context.new_ticket()));
            }
            News::Progress(_)
            | News::Analysis(_)
            | News::Endgame(_)
            | News::Downloaded
            | News::NotDownloaded => {}
        }
    }

    pub(super) fn retry_computer(&mut self, context: &mut Context) {
        if self.trouble.is_some() {
            self.trouble = None;
            self.may_download = true;
            self.turn = context.new_ticket();
        }
    }

    /// Without Master's data, a game against Master waits for the player to choose how it goes on.
    fn wait_for_consent(&mut self, context: &mut Context) {
        if self.game.seats.has_master() && !self.game.is_over() {
            self.trouble = Some(Trouble::NeedsDownload);
            context.announce(Announcement::Computer);
        }
    }

    /// Plays the computer's move, once it is found and its pause is over.
    pub(super) fn play_answer(&mut self, context: &mut Context) {
        if self.pause.is_none()
            && let Some(answer) = self.answer.take()
        {
            self.make_move(answer.chosen, context);
            if !answer.hopes_to_win {
                self.offer_draw_if_dead();
            }
        }
    }

    /// Takes the move on which a finished game turned from its review, or asks for that review.
    pub(super) fn look_for_turn(&mut self, context: &Context) {
        let findings = context.exact_review_of(self.game.game());
        let winner = self.game.ending().map(Ending::winner);
        self.wants_review =
            findings.is_none() && winner.is_some() && !self.game.played().is_empty();
        self.turned_on =
            findings.zip(winner).and_then(|(findings, winner)| findings.decisive_move(winner));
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
