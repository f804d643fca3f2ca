use baghchal::{Engine, Host, Limits, Report, Score};

use crate::{Limit, Reply, Request};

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
            report.ok().map(|report| describe(&report, stopwatch.elapsed()))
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

/// The move, then `DEPTH;NODES;SCORE KIND;SCORE;MICROSECONDS` for tests and benchmarks.
fn describe(report: &Report, elapsed_ms: f64) -> String {
    let (kind, score) = match report.score() {
        Score::Estimate(estimate) => ("estimate", estimate),
        Score::Mate(turns) => ("mate", turns),
        _ => ("draw", 0),
    };
    let (reply, micros) = (Reply::Move(report.best_move()), (elapsed_ms * 1000.0) as u64);
    format!("{reply};{};{};{kind};{score};{micros}", report.depth(), report.nodes())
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
