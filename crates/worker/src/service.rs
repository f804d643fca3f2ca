use std::cell::Cell;

use baghchal::{Engine, Game, Host, Level, Limits, Position, Repetition, Score, Value};
use baghchal_coach::endgames::find_endgame;
use baghchal_coach::{Analyst, Question, critical_moves, explain, explain_by_search};

use crate::hope::hopes_to_win;
use crate::reply::{Message, Reply};
use crate::request::{Limit, Request};

/// The page gives up on a silent worker, so during a long proof it is told the progress again this
/// often.
const HEARTBEAT_MS: f64 = 2000.0;
/// The share of an exact review's progress that finding the critical moves takes.
const CRITICAL_PERCENT: usize = 70;
/// The nodes of the search for a forced loss.
const LOSS_NODES: u64 = 500_000;
/// The small worker never has Master's data, and so does without the code that needs it.
const CAN_HAVE_DATA: bool = cfg!(any(feature = "master", not(target_family = "wasm")));

/// What the service needs from the program around it.
pub trait Port {
    /// Milliseconds since any fixed moment.
    fn now_ms(&self) -> f64;
    fn send(&self, message: &str);
}

/// The engine, and what it keeps from one request to the next.
#[derive(Default)]
pub struct Service {
    pub engine: Engine,
    /// The work on the position that was last analysed.
    analyst: Option<Analyst>,
}

impl Service {
    pub fn new(engine: Engine) -> Self {
        Self { engine, analyst: None }
    }

    /// Carries out one request, and sends its replies.
    pub fn answer(&mut self, request: &str, port: &impl Port) {
        let percent = &Cell::new(0);
        let stopwatch =
            &mut Stopwatch { port, started: port.now_ms(), percent, next_heartbeat: HEARTBEAT_MS };
        let answer = Request::parse(request).and_then(|request| match request {
            Request::Search { level, seed, limit, game } => {
                let report =
                    self.engine.search(&game, level, limits(limit), seed.into(), stopwatch).ok()?;
                let hopes = hopes_to_win(&game, level, report.score());
                Some(Message::of_search(&report, hopes, stopwatch.elapsed()).to_string())
            }
            Request::Review(game) => {
                let progress = &|done| {
                    percent.set(done);
                    port.send(&Reply::Progress(done).to_string());
                };
                Some(self.review(&game, stopwatch, progress).to_string())
            }
            Request::Explain(question) => Some(self.explain(&question, stopwatch)?.to_string()),
            Request::Analyse(position) if CAN_HAVE_DATA => {
                Some(self.analyse(position, stopwatch)?.to_string())
            }
            Request::Endgame { kind, seed } if CAN_HAVE_DATA => {
                let found = find_endgame(&mut self.engine, kind, seed.into(), stopwatch).ok()?;
                Some(Reply::Endgame(found).to_string())
            }
            Request::Analyse(_) | Request::Endgame { .. } => None,
        });
        #[cfg(feature = "master")]
        let answer = answer.or_else(|| crate::probe::answer(&mut self.engine, request, stopwatch));
        port.send(&answer.unwrap_or_else(|| Reply::Refused.to_string()));
    }

    /// The critical moves come first, and leave the review with little to prove.
    fn review(&mut self, game: &Game, host: &mut dyn Host, progress: &dyn Fn(u8)) -> Reply {
        let mut critical = Vec::new();
        if CAN_HAVE_DATA {
            let progress = &mut |done, total| progress((CRITICAL_PERCENT * done / total) as u8);
            critical = critical_moves(&mut self.engine, game, host, progress).unwrap_or_default();
        }
        let start = if critical.is_empty() { 0 } else { CRITICAL_PERCENT };
        let progress = |done, total| progress((start + (100 - start) * done / total) as u8);
        let review = baghchal_review::review(&mut self.engine, game, host, progress);
        let inaccuracies = baghchal_review::inaccuracies(&mut self.engine, game, &review, host);
        Reply::Review { review, inaccuracies, critical }
    }

    /// Without exact values, a search may still prove that the position is lost, which a hint must
    /// say.
    fn explain(&mut self, question: &Question, host: &mut dyn Host) -> Option<Reply> {
        let explain = if CAN_HAVE_DATA { explain } else { explain_by_search };
        let mut found = explain(&mut self.engine, question, host)?;
        if found.before.is_none() && question.mistake.is_none() {
            let game = Game::new(question.position, Repetition::Draw);
            let limits = Limits::default().with_nodes(LOSS_NODES);
            let report = self.engine.search(&game, Level::Hard, limits, 0, host).ok()?;
            found.before = matches!(report.score(), Score::Mate(..0)).then_some(Value::Loss);
            found.after = found.before;
        }
        Some(Reply::Explanation(found))
    }

    fn analyse(&mut self, position: Position, host: &mut dyn Host) -> Option<Reply> {
        self.analyst.take_if(|analyst| analyst.analysis().position != position);
        let analyst = self.analyst.get_or_insert_with(|| Analyst::new(position));
        analyst.advance(&mut self.engine, host).ok()?;
        Some(Reply::Analysis(analyst.analysis().clone()))
    }
}

fn limits(limit: Limit) -> Limits {
    match limit {
        Limit::Own => Limits::default(),
        Limit::Depth(depth) => Limits::default().with_depth(depth),
        Limit::Nodes(nodes) => Limits::default().with_nodes(nodes.into()),
    }
}

struct Stopwatch<'a, P> {
    port: &'a P,
    started: f64,
    percent: &'a Cell<u8>,
    next_heartbeat: f64,
}

impl<P: Port> Stopwatch<'_, P> {
    fn elapsed(&self) -> f64 {
        self.port.now_ms() - self.started
    }
}

impl<P: Port> Host for Stopwatch<'_, P> {
    fn elapsed_ms(&mut self) -> u64 {
        self.elapsed() as u64
    }

    fn should_stop(&mut self) -> bool {
        if self.elapsed() >= self.next_heartbeat {
            self.next_heartbeat = self.elapsed() + HEARTBEAT_MS;
            self.port.send(&Reply::Progress(self.percent.get()).to_string());
        }
        false
    }
}
