use std::cell::Cell;

use baghchal::{Engine, Host, Limits};

use crate::reply::{Message, Reply};
use crate::request::{Limit, Request};

/// The page gives up on a silent worker, so during a long proof it is told the progress again this often.
const HEARTBEAT_MS: f64 = 2000.0;

/// What the service needs from the program around it.
pub trait Port {
    /// Milliseconds since any fixed moment.
    fn now_ms(&self) -> f64;
    fn send(&self, message: &str);
}

/// Carries out one request, and sends its replies.
pub fn answer(engine: &mut Engine, request: &str, port: &impl Port) {
    let percent = &Cell::new(0);
    let mut stopwatch = Stopwatch { port, started: port.now_ms(), percent, next_heartbeat: HEARTBEAT_MS };
    let answer = Request::parse(request).and_then(|request| match request {
        Request::Search { level, seed, limit, game } => {
            let report = engine.search(&game, level, limits(limit), seed.into(), &mut stopwatch);
            report.ok().map(|report| Message::of_search(&report, stopwatch.elapsed()).to_string())
        }
        Request::Review(game) => {
            let progress = |done, total| {
                percent.set((100 * done / total) as u8);
                port.send(&Reply::Progress(percent.get()).to_string());
            };
            Some(Reply::Review(baghchal_review::review(engine, &game, &mut stopwatch, progress)).to_string())
        }
    });
    #[cfg(feature = "master")]
    let answer = answer.or_else(|| crate::probe::answer(engine, request, &mut stopwatch));
    port.send(&answer.unwrap_or_else(|| Reply::Refused.to_string()));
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
