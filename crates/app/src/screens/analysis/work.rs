//! What the analysis board asks of the workers, and what it does with their answers.

use baghchal::Level;
use baghchal_coach::Question;

use super::answers::{Answers, Source};
use super::state::{Analysis, Mode, Reviewing};
use crate::context::Context;
use crate::effect::Announcement;
use crate::engines::{Job, News, Task};

impl Analysis {
    /// The review comes first, then the moves' values, the explanation, the ranking, and the best
    /// move's reason.
    pub(super) fn next_job(&self, is_downloading: bool) -> Option<Job> {
        if let (Reviewing::Running { ticket, .. }, Some(game)) = (&self.reviewing, &self.reviewed) {
            return Some(Job::new(*ticket, Task::Review(game.game().clone())));
        }
        let by = match self.source {
            Source::Failed => return None,
            Source::Master if !is_downloading => Level::Master,
            Source::Master | Source::NoData => Level::Hard,
        };
        let explain = |question: Option<Question>| {
            let unanswered =
                question.filter(|question| self.answers.explanation(question).is_none());
            unanswered.map(|question| Task::Explain(question, by))
        };
        let can_analyse =
            by == Level::Master && self.game.outcome().is_none() && !self.is_practising();
        let analyse = if can_analyse { Some(Task::Analyse(self.game.position())) } else { None };
        let task = match self.values() {
            Some(values) if values.is_complete => {
                explain(self.subject()).or_else(|| explain(self.best_move()))
            }
            Some(_) => explain(self.subject()).or(analyse),
            None => analyse.or_else(|| explain(self.subject())),
        };
        task.map(Job::brief)
    }

    pub(super) fn hear_worker(&mut self, news: News, context: &mut Context) {
        match (news, &mut self.reviewing) {
            (News::Progress(share), Reviewing::Running { percent, .. }) => *percent = share,
            (News::Review(findings), reviewing) => {
                *reviewing = Reviewing::Done(findings);
                self.record_mistakes(context);
                context.announce(Announcement::Review);
            }
            (News::Trouble(_), reviewing @ Reviewing::Running { .. }) => {
                *reviewing = Reviewing::Failed;
                context.announce(Announcement::Review);
            }
            (News::Trouble(_), _) => {
                self.source = Source::Failed;
                context.announce(Announcement::Status);
            }
            (News::Absent, _) => {
                self.source = Source::NoData;
                if self.wants_download {
                    self.wants_download = false;
                    context.ask_for_download();
                }
            }
            (News::Analysis(analysis), _) => {
                let value =
                    |screen: &Self| screen.values().and_then(baghchal_coach::Analysis::value);
                let before = value(self);
                self.answers.add_analysis(analysis);
                // After a move, its explanation is about to say the same.
                if value(self) != before && self.mode == Mode::Browsing && self.subject().is_none()
                {
                    context.announce(Announcement::Status);
                }
            }
            (News::Explanation(explanation), _) => {
                let was_explained = self.explanation().is_some();
                self.answers.add_explanation(explanation);
                if !was_explained && self.explanation().is_some() {
                    self.answer_wrong_try(context);
                    context.announce(Announcement::Status);
                }
            }
            (News::Downloaded, reviewing) => {
                let is_cancelled = *reviewing == Reviewing::Cancelled;
                self.answers = Answers::default();
                self.source = Source::Master;
                if !is_cancelled {
                    self.review(context);
                }
            }
            (
                News::Progress(_)
                | News::Move(..)
                | News::Endgame(_)
                | News::NotDownloaded
                | News::DownloadCancelled,
                _,
            ) => {}
        }
    }

    /// Has the game reviewed, unless it has an exact review already.
    pub(super) fn review(&mut self, context: &mut Context) {
        let Some(game) = &self.reviewed else { return };
        if self.findings().is_some_and(|findings| findings.is_exact) {
            return;
        }
        self.reviewing = match context.exact_review_of(game.game()) {
            Some(findings) => Reviewing::Done(findings),
            None => Reviewing::Running { ticket: context.new_ticket(), percent: 0 },
        };
        self.record_mistakes(context);
        if self.is_practising() {
            self.show(self.index);
        }
    }

    fn record_mistakes(&self, context: &mut Context) {
        let side = self.reviewed.as_ref().and_then(|game| game.seats.own_side());
        if let (Some(findings), Some(side)) = (self.findings(), side) {
            context.record_mistakes(findings, side);
        }
    }
}
