//! The thread that searches. Each `go` gets exactly one `bestmove`, in the order asked.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Weak, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::anyhow;
use baghchal::{Engine, Game, Host, Level, Report, Score};

use super::go::Go;
use super::output::{inform, say};

/// How long a hurried search may last, so that a script's `go depth 6` outlives its `quit`.
const GRACE_MS: u64 = 1_000;

pub struct Searcher {
    jobs: mpsc::Sender<Job>,
    thread: JoinHandle<()>,
    /// The searches asked for and not yet answered, oldest first.
    pending: Vec<Weak<Signals>>,
}

struct Job {
    game: Game,
    level: Level,
    go: Go,
    signals: Arc<Signals>,
}

struct Signals {
    infinite: bool,
    stopped: AtomicBool,
    hurried: AtomicBool,
}

impl Searcher {
    pub fn start() -> anyhow::Result<Self> {
        let mut engine = crate::master::engine()?;
        let (jobs, inbox) = mpsc::channel();
        let thread =
            thread::spawn(move || inbox.into_iter().for_each(|job| search(&mut engine, &job)));
        Ok(Self { jobs, thread, pending: Vec::new() })
    }

    pub fn search(&mut self, game: Game, level: Level, go: Go) {
        let signals = Arc::new(Signals {
            infinite: go.infinite,
            stopped: false.into(),
            hurried: false.into(),
        });
        self.pending.retain(|signals| signals.strong_count() > 0);
        self.pending.push(Arc::downgrade(&signals));
        if self.jobs.send(Job { game, level, go, signals }).is_err() {
            give_up("the search has failed");
        }
    }

    /// Ends the latest search at once, and hurries any that it waits behind.
    pub fn stop(&self) {
        if let Some(latest) = self.pending.last().and_then(Weak::upgrade) {
            latest.stopped.store(true, Relaxed);
        }
        self.hurry();
    }

    pub fn hurry(&self) {
        self.signal(|signals| signals.hurried.store(true, Relaxed));
        self.end_infinite_searches();
    }

    /// Waits for every answer. With the input gone, nothing else could end an infinite search.
    pub fn finish(self) -> anyhow::Result<()> {
        self.end_infinite_searches();
        drop(self.jobs);
        self.thread.join().map_err(|_| anyhow!("the search failed"))
    }

    fn end_infinite_searches(&self) {
        self.signal(|signals| _ = signals.stopped.fetch_or(signals.infinite, Relaxed));
        self.thread.thread().unpark();
    }

    fn signal(&self, set: impl Fn(Arc<Signals>)) {
        self.pending.iter().filter_map(Weak::upgrade).for_each(set);
    }
}

fn search(engine: &mut Engine, Job { game, level, go, signals }: &Job) {
    let mut host = Reporter { began: Instant::now(), signals };
    let limits = go.limits(game.position().turn());
    match engine.search(game, *level, limits, fastrand::u64(..), &mut host) {
        Ok(report) => {
            // As in UCI, `go infinite` answers only when told to, even with the result proved.
            while signals.infinite && !signals.stopped.load(Relaxed) {
                thread::park();
            }
            say(format_args!("bestmove {}", report.best_move()));
        }
        Err(error) => give_up(error),
    }
}

/// A runner waits for `bestmove`, whatever else it is told.
fn give_up(reason: impl Display) {
    inform(reason);
    say("bestmove none");
}

struct Reporter<'a> {
    began: Instant,
    signals: &'a Signals,
}

impl Host for Reporter<'_> {
    fn elapsed_ms(&mut self) -> u64 {
        self.began.elapsed().as_millis() as u64
    }

    fn should_stop(&mut self) -> bool {
        self.signals.stopped.load(Relaxed)
            || (self.signals.hurried.load(Relaxed) && self.elapsed_ms() >= GRACE_MS)
    }

    fn report(&mut self, report: &Report) {
        let score = match report.score() {
            Score::Estimate(centigoats) => format!("cp {centigoats}"),
            Score::Mate(moves) => format!("mate {moves}"),
            _ => "cp 0".to_owned(),
        };
        let line: Vec<String> = report.line().iter().map(ToString::to_string).collect();
        let depth = report.depth();
        let nodes = report.nodes();
        let time = self.elapsed_ms();
        say(format_args!(
            "info depth {depth} nodes {nodes} time {time} score {score} pv {}",
            line.join(" ")
        ));
    }
}
