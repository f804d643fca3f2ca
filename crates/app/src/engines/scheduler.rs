//! Starts, asks and stops the workers, so that the job that is wanted gets done.

use baghchal_worker::Reply;

use super::jobs::{Answer, BRIEF, Job, News, Task};
use super::signals::{ByRole, Order, Role, Signal, Source, Ticket, Trouble};
use crate::studies::GameReview;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Activity {
    Loading(Source, Option<u8>),
    Idle,
    Answering(Ticket),
}

#[derive(Default)]
pub(crate) struct Engines {
    workers: ByRole<Activity>,
    running: Option<(Job, Role)>,
    orders: Vec<Order>,
}

impl Engines {
    /// The share of Master's data that has arrived, while it is on its way.
    pub fn download(&self) -> Option<u8> {
        if let Some(Activity::Loading(_, percent)) = self.workers.master { percent } else { None }
    }

    /// Has Master's worker load this release's data.
    pub fn start_download(&mut self) {
        if self.download().is_none() {
            self.stop(Role::Master);
            self.workers.master = Some(Activity::Loading(Source::ForPlayer, Some(0)));
            self.orders.push(Order::Start(Role::Master, Source::ForPlayer));
        }
    }

    /// What has arrived is kept, for the next download to go on from. Returns whether there was
    /// one.
    pub fn cancel_download(&mut self) -> bool {
        let is_downloading = self.download().is_some();
        if is_downloading {
            self.stop(Role::Master);
        }
        is_downloading
    }

    /// Returns the orders that have `wanted` done, and nothing else. A download goes on: it will be
    /// wanted again.
    pub fn reconcile(&mut self, wanted: Option<Job>, seed: u32) -> Vec<Order> {
        if wanted.as_ref() != self.running.as_ref().map(|(job, _)| job) {
            if let Some((_, role)) = self.running.take()
                && matches!(self.workers.of(role), Some(Activity::Answering(ticket)) if *ticket != BRIEF)
            {
                self.stop(role);
            }
            self.running = wanted.map(|job| {
                let role = job.task.first_role();
                (job, role)
            });
        }
        if self.download().is_some() {
            self.fall_back_on_hard();
        }
        if let Some((job, role)) = &self.running {
            let activity = self.workers.of(*role).get_or_insert_with(|| {
                let source = if job.may_download { Source::ForGame } else { Source::Kept };
                self.orders.push(Order::Start(*role, source));
                Activity::Loading(source, None)
            });
            if *activity == Activity::Idle
                && let Some(request) = job.task.request(*role, seed)
            {
                *activity = Activity::Answering(job.ticket);
                self.orders.push(Order::Ask(*role, job.ticket, request));
            }
        }
        std::mem::take(&mut self.orders)
    }

    pub fn hear(&mut self, role: Role, signal: Signal) -> Option<News> {
        let activity = self.workers.of(role).as_mut()?;
        match (signal, *activity) {
            (Signal::Loading(percent), Activity::Loading(source, _)) => {
                *activity = Activity::Loading(source, Some(percent));
            }
            (Signal::Ready, Activity::Loading(_, percent)) => {
                *activity = Activity::Idle;
                // An estimate that is still on its way would be taken for the exact answer.
                if percent.is_some()
                    && *self.workers.of(Role::Computer) == Some(Activity::Answering(BRIEF))
                {
                    self.stop(Role::Computer);
                }
                return percent.map(|_| News::Downloaded);
            }
            // A job that may download will start the worker again, with the download.
            (Signal::Absent, _) => {
                self.stop(role);
                self.fall_back_on_hard();
                let stranded =
                    self.running.take_if(|(job, running)| *running == role && !job.may_download);
                return stranded.map(|_| News::Absent);
            }
            (Signal::Reply(ticket, reply), Activity::Answering(asked)) if ticket == asked => {
                return self.hear_reply(role, ticket, reply);
            }
            (Signal::Broken(trouble), _) => return self.give_up(role, trouble),
            _ => {}
        }
        None
    }

    fn hear_reply(&mut self, role: Role, ticket: Ticket, reply: Reply) -> Option<News> {
        let task = self.running.as_ref().map(|(job, _)| &job.task);
        let answer = match (task, reply) {
            (_, Reply::Progress(percent)) => {
                return if ticket == BRIEF { None } else { Some(News::Progress(percent)) };
            }
            (_, Reply::Explanation(explanation)) if ticket == BRIEF => {
                Some(News::Explanation(explanation))
            }
            (_, Reply::Analysis(analysis)) if ticket == BRIEF => Some(News::Analysis(analysis)),
            _ if ticket == BRIEF => None,
            (Some(Task::Move(_, game) | Task::Hint(game)), Reply::Move { mv, hopes_to_win }) => {
                let answer = Answer { chosen: mv, hopes_to_win };
                game.check(mv).ok().map(|()| News::Move(answer, role.best_level()))
            }
            (
                Some(Task::Review(game) | Task::ExactReview(game)),
                Reply::Review { review, inaccuracies, critical },
            ) => GameReview::new(game, review, inaccuracies, critical, role.best_level())
                .map(|findings| News::Review(findings.into())),
            (Some(Task::FindEndgame(_)), Reply::Endgame(position)) => Some(News::Endgame(position)),
            _ => None,
        };
        if answer.is_none() {
            return self.give_up(role, Trouble::Failed);
        }
        *self.workers.of(role) = Some(Activity::Idle);
        self.running.take_if(|(job, running)| job.ticket == ticket && *running == role);
        answer
    }

    fn give_up(&mut self, role: Role, trouble: Trouble) -> Option<News> {
        let was_asked_for =
            matches!(self.workers.of(role), Some(Activity::Loading(Source::ForPlayer, _)));
        self.stop(role);
        if role == Role::Master {
            self.fall_back_on_hard();
        }
        let stranded = self.running.take_if(|(_, running)| *running == role);
        if stranded.is_some() {
            Some(News::Trouble(trouble))
        } else if was_asked_for {
            Some(News::NotDownloaded)
        } else {
            None
        }
    }

    fn fall_back_on_hard(&mut self) {
        if let Some((job, role)) = &mut self.running
            && job.task.can_do_without_master()
        {
            *role = Role::Computer;
        }
    }

    fn stop(&mut self, role: Role) {
        if self.workers.of(role).take().is_some() {
            self.orders.push(Order::Stop(role));
        }
    }
}
