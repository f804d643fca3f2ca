use baghchal::{Engine, Host, Limits};

use crate::reply::{Message, Reply};
use crate::request::{Limit, Request};

/// What the service needs from the program around it.
pub trait Port {
    /// Milliseconds since any fixed moment.
    fn now_ms(&self) -> f64;
    fn send(&self, message: &str);
}

/// Carries out one request, and sends its replies.
pub fn answer(engine: &mut Engine, request: &str, port: &impl Port) {
    let mut stopwatch = Stopwatch { port, started: port.now_ms() };
    let answer = Request::parse(request).and_then(|request| match request {
        Request::Search { level, seed, limit, game } => {
            let report = engine.search(&game, level, limits(limit), seed.into(), &mut stopwatch);
            report.ok().map(|report| Message::of_search(&report, stopwatch.elapsed()).to_string())
        }
        Request::Review(game) => {
            let progress = |done, total| port.send(&Reply::Progress((100 * done / total) as u8).to_string());
            Some(Reply::Review(baghchal_review::review(engine, &game, &mut stopwatch, progress)).to_string())
        }
    });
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
}
