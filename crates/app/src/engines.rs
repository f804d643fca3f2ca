//! The two Web Workers: which job each is doing, and what their signals mean.
//!
//! A screen never starts or stops a search. It says which job it wants, and [`Engines::follow`] makes that so. A job
//! that is no longer wanted ends by itself, however the screen came to drop it.

use std::rc::Rc;

use baghchal::{Game, Level, Move, Position};
use baghchal_coach::{Analysis, Explanation, Question};
use baghchal_worker::{Limit, Reply, Request};

use crate::findings::Findings;

/// Tells one wait or job from every other, so that a late answer to an earlier one is known for what it is.
pub type Ticket = u32;

/// The ticket of every brief job. Its answer says what it is about, and so may come late.
const BRIEF: Ticket = Ticket::MAX;

/// Which engine a worker loads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Easy, Normal and Hard.
    Computer,
    Master,
}

/// Where Master's worker may get its data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// This release's data, if the browser has kept it. It downloads none.
    Kept,
    /// This release's data, downloaded if need be.
    Latest,
    /// The latest or, if that cannot be had, what an older release kept.
    Any,
}

/// Something for each worker that is running.
pub struct ByRole<T> {
    computer: Option<T>,
    master: Option<T>,
}

impl<T> Default for ByRole<T> {
    fn default() -> Self {
        Self { computer: None, master: None }
    }
}

impl<T> ByRole<T> {
    pub fn of(&mut self, role: Role) -> &mut Option<T> {
        match role {
            Role::Computer => &mut self.computer,
            Role::Master => &mut self.master,
        }
    }
}

/// What the page is to do with a worker.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Start(Role, Source),
    Ask(Role, Ticket, Request),
    /// Ends it, which is the only way to stop a search.
    Stop(Role),
}

/// What a worker says. One that falls silent is reported as broken.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// The share of Master's data that has arrived, in percent.
    Loading(u8),
    Ready,
    /// Master's data is not kept, and was not to be downloaded.
    Absent,
    Reply(Ticket, Reply),
    Broken(Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The worker could not start, threw, hung or talked nonsense.
    Failed,
    /// Master's files are missing or damaged.
    Unavailable,
    /// The player has cancelled Master's download.
    Cancelled,
}

#[derive(PartialEq)]
pub(crate) struct Job {
    pub ticket: Ticket,
    pub task: Task,
}

impl Job {
    /// A job that is left to finish even if it is dropped, since that is quicker than starting its worker again.
    pub fn brief(task: Task) -> Self {
        Self { ticket: BRIEF, task }
    }
}

#[derive(PartialEq)]
pub(crate) enum Task {
    /// Only loads the level's worker, so that it is ready for its turn.
    Prepare(Level),
    Move(Level, Game),
    /// A hint and a review are Master's if its data is here, or else Hard's. They start no download.
    Hint(Game),
    Review(Game),
    /// The same goes for an explanation, unless Hard is asked for.
    Explain(Question, Level),
    /// These two are done only if Master's data is here.
    ExactReview(Game),
    /// A short spell of work on a position's moves.
    Analyse(Position),
}

/// What the screen hears of its job. `Level` says who answered.
pub(crate) enum News {
    Progress(u8),
    /// A legal move.
    Move(Move, Level),
    Review(Rc<Findings>),
    Explanation(Explanation),
    Analysis(Analysis),
    /// The job needs Master's data, which is not here.
    Absent,
    Trouble(Trouble),
    /// Master's data has been downloaded.
    Downloaded,
    /// The download that the player asked for has failed.
    NotDownloaded,
}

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
            self.workers.master = Some(Activity::Loading(Source::Latest, Some(0)));
            self.orders.push(Order::Start(Role::Master, Source::Latest));
        }
    }

    /// What has arrived is kept, for the next download to go on from.
    pub fn cancel_download(&mut self) {
        self.stop(Role::Master);
    }

    /// Returns the orders that have `wanted` done, and nothing else. A download goes on: it will be wanted again.
    pub fn follow(&mut self, wanted: Option<Job>, seed: u32) -> Vec<Order> {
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
                let source = if job.task.is_play() { Source::Any } else { Source::Kept };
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
                return percent.map(|_| News::Downloaded);
            }
            // A game against Master will start it again, with the download.
            (Signal::Absent, _) => {
                self.stop(role);
                self.fall_back_on_hard();
                let stranded = self.running.take_if(|(job, running)| *running == role && !job.task.is_play());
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
            (_, Reply::Progress(percent)) => return (ticket != BRIEF).then_some(News::Progress(percent)),
            (_, Reply::Explanation(explanation)) if ticket == BRIEF => Some(News::Explanation(explanation)),
            (_, Reply::Analysis(analysis)) if ticket == BRIEF => Some(News::Analysis(analysis)),
            _ if ticket == BRIEF => None,
            (Some(Task::Move(_, game) | Task::Hint(game)), Reply::Move(chosen)) => {
                game.check(chosen).ok().map(|()| News::Move(chosen, role.best_level()))
            }
            (Some(Task::Review(game) | Task::ExactReview(game)), Reply::Review { review, critical }) => {
                Findings::new(game, review, critical, role.best_level()).map(|findings| News::Review(findings.into()))
            }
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
        let was_asked_for = matches!(self.workers.of(role), Some(Activity::Loading(Source::Latest, _)));
        self.stop(role);
        if role == Role::Master {
            self.fall_back_on_hard();
        }
        let stranded = self.running.take_if(|(_, running)| *running == role);
        stranded.map(|_| News::Trouble(trouble)).or(was_asked_for.then_some(News::NotDownloaded))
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

impl Role {
    fn best_level(self) -> Level {
        match self {
            Self::Computer => Level::Hard,
            Self::Master => Level::Master,
        }
    }
}

impl Task {
    fn can_do_without_master(&self) -> bool {
        matches!(self, Self::Hint(_) | Self::Review(_) | Self::Explain(..))
    }

    fn is_play(&self) -> bool {
        matches!(self, Self::Prepare(_) | Self::Move(..))
    }

    fn first_role(&self) -> Role {
        match self {
            Self::Prepare(level) | Self::Move(level, _) | Self::Explain(_, level) if *level != Level::Master => {
                Role::Computer
            }
            _ => Role::Master,
        }
    }

    fn request(&self, role: Role, seed: u32) -> Option<Request> {
        let search = |level: Level, game: &Game| Request::Search { level, seed, limit: Limit::Own, game: game.clone() };
        match self {
            Self::Prepare(_) => None,
            Self::Move(level, game) => Some(search(*level, game)),
            Self::Hint(game) => Some(search(role.best_level(), game)),
            Self::Review(game) | Self::ExactReview(game) => Some(Request::Review(game.clone())),
            Self::Explain(question, _) => Some(Request::Explain(question.clone())),
            Self::Analyse(position) => Some(Request::Analyse(*position)),
        }
    }
}
