//! The jobs that wait for the two workers, each of which does one at a time.

use std::cell::RefCell;

use baghchal_worker::{Reply, Request};
use yew::Callback;

use super::connection::{Activity, Connection, Role, Signal, Trouble};

/// What the owner of a job hears. Nothing follows an answer or trouble.
pub enum News {
    Downloading(u8),
    /// The worker has loaded.
    Ready,
    Progress(u8),
    /// It fits the request: a move is legal.
    Answer(Reply, Role),
    Trouble(Trouble),
}

/// Work that goes on until it is done, or until this is dropped.
#[must_use = "dropping a job cancels it"]
pub struct Job(u32);

struct Task {
    id: u32,
    role: Role,
    /// With none, the task only has its worker loaded.
    request: Option<Request>,
    /// What to ask of the other worker if Master's is in trouble.
    fallback: Option<Request>,
    notify: Callback<News>,
}

#[derive(Default)]
struct Queue {
    last_id: u32,
    tasks: Vec<Task>,
    connections: [Option<Connection>; 2],
}

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
}

/// Never notifies before it returns.
pub fn submit(role: Role, request: Option<Request>, fallback: Option<Request>, notify: Callback<News>) -> Job {
    QUEUE.with_borrow_mut(|queue| {
        queue.last_id += 1;
        queue.tasks.push(Task { id: queue.last_id, role, request, fallback, notify });
        queue.advance();
        Job(queue.last_id)
    })
}

impl Drop for Job {
    fn drop(&mut self) {
        // The task outlives the borrow, because its callback may own other jobs.
        let _task = QUEUE.with_borrow_mut(|queue| {
            let task = queue.remove(self.0)?;
            // The next search must not wait for this one. A download goes on: it will be wanted again.
            queue.connections[task.role as usize].take_if(|worker| worker.activity() == Activity::Answering(task.id));
            queue.advance();
            Some(task)
        });
    }
}

fn hear(role: Role, signal: Signal) {
    // Owners hear after the borrow has ended, because they may start or drop jobs.
    for (notify, news) in QUEUE.with_borrow_mut(|queue| queue.receive(role, signal)) {
        notify.emit(news);
    }
}

impl Queue {
    fn remove(&mut self, id: u32) -> Option<Task> {
        let index = self.tasks.iter().position(|task| task.id == id)?;
        Some(self.tasks.remove(index))
    }

    /// Starts the workers that tasks wait for, and gives each idle one its oldest request.
    fn advance(&mut self) {
        for &Task { id, role, ref request, .. } in &self.tasks {
            let open = || Connection::open(role, Callback::from(move |signal| hear(role, signal)));
            let connection = self.connections[role as usize].get_or_insert_with(open);
            if let (Activity::Idle, Some(request)) = (connection.activity(), request) {
                connection.ask(id, &request.to_string());
            }
        }
    }

    fn receive(&mut self, role: Role, signal: Signal) -> Vec<(Callback<News>, News)> {
        let mut letters = Vec::new();
        let slot = &mut self.connections[role as usize];
        let Some(connection) = slot else { return letters };
        let tasks = self.tasks.iter().filter(|task| task.role == role);
        match signal {
            Signal::Loading(percent) => tasks.for_each(|task| letters.push(task.letter(News::Downloading(percent)))),
            Signal::Ready => {
                connection.rest();
                tasks.for_each(|task| letters.push(task.letter(News::Ready)));
            }
            Signal::Reply(id, _) if connection.activity() != Activity::Answering(id) => {}
            Signal::Reply(id, Reply::Progress(percent)) => {
                tasks.filter(|task| task.id == id).for_each(|task| letters.push(task.letter(News::Progress(percent))));
            }
            Signal::Reply(id, answer) if !tasks.clone().any(|task| task.id == id && task.accepts(&answer)) => {
                return self.receive(role, Signal::Broken(Trouble::Failed));
            }
            Signal::Reply(id, answer) => {
                connection.rest();
                letters.extend(self.remove(id).map(|task| (task.notify, News::Answer(answer, role))));
            }
            Signal::Broken(trouble) => {
                *slot = None;
                self.tasks.retain_mut(|task| {
                    let goes_on = task.role != role || task.fall_back();
                    if !goes_on {
                        letters.push(task.letter(News::Trouble(trouble)));
                    }
                    goes_on
                });
            }
        }
        self.advance();
        letters
    }
}

impl Task {
    fn letter(&self, news: News) -> (Callback<News>, News) {
        (self.notify.clone(), news)
    }

    fn accepts(&self, answer: &Reply) -> bool {
        match (&self.request, answer) {
            (Some(Request::Search { game, .. }), &Reply::Move(chosen)) => game.check(chosen).is_ok(),
            (Some(Request::Review(game)), Reply::Review(review)) => review.verdicts.len() == game.positions().len(),
            _ => false,
        }
    }

    /// Returns whether there was anything to fall back on.
    fn fall_back(&mut self) -> bool {
        (self.role, self.request) = (Role::Computer, self.fallback.take());
        self.request.is_some()
    }
}
