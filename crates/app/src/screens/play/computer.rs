//! The computer's part in a game: its moves, and hints.

use baghchal::{Level, Move};

use super::state::{Hint, Play};
use crate::context::Context;
use crate::effect::Announcement;
use crate::engines::{Job, News, Task, Ticket, Trouble};
use crate::games::{Match, Seat};
use crate::reason::Reason;

impl Play {
    pub(crate) fn job(&self) -> Option<Job> {
        if let Some(Hint::Thinking(ticket)) = self.hint {
            return Some(Job { ticket, task: Task::Hint(self.game.game().clone()) });
        }
        let (_, level) = self.game.seats.computer().filter(|_| self.trouble.is_none() && self.answer.is_none())?;
        let task = match self.game.to_move()? {
            Seat::Computer(_) => Task::Move(level, self.game.game().clone()),
            Seat::Here | Seat::Away => Task::Prepare(level),
        };
        Some(Job { ticket: self.turn, task })
    }

    pub(crate) fn hear(&mut self, news: News, context: &mut Context) {
        let is_for_hint = matches!(self.hint, Some(Hint::Thinking(_)));
        match news {
            News::Move(chosen, by) if is_for_hint => self.give_hint(chosen, by, context),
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
            News::Progress(_) | News::Review(..) | News::Downloaded | News::NotDownloaded => {}
        }
    }

    /// A game against Master waits for the player to choose how it goes on.
    pub(crate) fn do_without_download(&mut self, context: &mut Context) {
        if matches!(self.game.seats.computer(), Some((_, Level::Master))) && !self.game.is_over() {
            self.trouble = Some(Trouble::Cancelled);
            context.announce(Announcement::Computer);
        }
    }

    pub(crate) fn wake(&mut self, ticket: Ticket, context: &mut Context) {
        self.pause.take_if(|&mut pause| pause == ticket);
        self.play_answer(context);
    }

    /// Plays the computer's move, once it is found and its pause is over.
    fn play_answer(&mut self, context: &mut Context) {
        if let Some(chosen) = self.answer.take_if(|_| self.pause.is_none()) {
            self.play(chosen, context);
        }
    }

    fn give_hint(&mut self, chosen: Move, by: Level, context: &mut Context) {
        self.hint = Some(Hint::Given { chosen, reason: Reason::of(self.game.game(), chosen), by });
        let mut game = Match::clone(&self.game);
        game.hints = game.hints.saturating_add(1);
        self.save_counts(game, context);
        context.announce(Announcement::Hint);
    }
}
