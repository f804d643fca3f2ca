//! Reviews the player's games one after another, whenever no board needs the workers.

use super::digest::Digest;
use super::own_games::OwnGame;
use crate::context::Context;
use crate::engines::{Job, News, Task, Ticket};
use crate::storage::Item;
use crate::studies::GameReview;

#[derive(Clone, Default)]
pub struct Judging {
    pub stage: Stage,
    /// The games that are still to judge, the next one last.
    queue: Vec<OwnGame>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Idle,
    Working(Ticket),
    NeedsData,
    Failed,
}

impl Judging {
    pub(crate) fn job(&self) -> Option<Job> {
        let Stage::Working(ticket) = self.stage else { return None };
        Some(Job::new(ticket, Task::ExactReview(self.queue.last()?.game.game().clone())))
    }
}

impl Context {
    pub(crate) fn start_judging(&mut self) {
        if matches!(self.judging.stage, Stage::Working(_)) {
            return;
        }
        self.judging.queue = self.own_games();
        self.judging.queue.reverse();
        self.judge_next();
    }

    pub(crate) fn stop_judging(&mut self) {
        self.judging = Judging::default();
    }

    pub(crate) fn hear_for_judging(&mut self, news: &News) {
        match (self.judging.stage, news) {
            (Stage::Working(_), News::Review(review)) => self.keep_digest(review),
            (Stage::Working(_), News::Absent) => self.judging.stage = Stage::NeedsData,
            (Stage::Working(_), News::Trouble(_)) => self.judging.stage = Stage::Failed,
            (Stage::NeedsData, News::Downloaded) => self.start_judging(),
            _ => {}
        }
    }

    /// The review may also be one that a screen has asked for.
    fn keep_digest(&mut self, review: &GameReview) {
        let is_awaited = |next: &mut OwnGame| *next.game.game() == review.game;
        let Some(judged) = self.judging.queue.pop_if(is_awaited) else { return };
        if review.is_exact && self.saved.game(judged.game.id).is_some() {
            self.saved.put(Item::Digest(Digest::of(review, judged.side)));
        }
        self.judge_next();
    }

    fn judge_next(&mut self) {
        let saved = &self.saved;
        let queue = &mut self.judging.queue;
        queue.retain(|own| saved.digest(own.digest_id).is_none());
        queue.retain(|own| saved.game(own.game.id).is_some());
        self.judging.stage =
            if queue.is_empty() { Stage::Idle } else { Stage::Working(self.new_ticket()) };
    }
}
