//! When a search must stop.

use super::report::Report;
use super::scale::MAX_DEPTH;
use crate::level::Level;

/// What the engine needs from the program around it, since it has no clock of its own.
///
/// # Examples
/// ```
/// use baghchal::{Engine, Game, Host, Level, Limits, Report};
/// use std::time::Instant;
///
/// struct Watcher {
///     started: Instant,
///     depths: Vec<u32>,
/// }
///
/// impl Host for Watcher {
///     fn elapsed_ms(&mut self) -> u64 {
///         self.started.elapsed().as_millis() as u64
///     }
///
///     fn report(&mut self, report: &Report) {
///         self.depths.push(report.depth());
///     }
/// }
///
/// let mut watcher = Watcher { started: Instant::now(), depths: Vec::new() };
/// Engine::new().search(&Game::default(), Level::Hard, Limits::default().with_depth(3), 7, &mut watcher)?;
/// assert_eq!(watcher.depths, [1, 2, 3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Host {
    /// Milliseconds since the search began.
    fn elapsed_ms(&mut self) -> u64;

    /// Asked often. Once it is true, the search gives its best move so far.
    fn should_stop(&mut self) -> bool {
        false
    }

    /// Told of each finished iteration.
    fn report(&mut self, _report: &Report) {}
}

/// How far a search may go. The default is the level's own time; any limit given replaces that. The
/// rungs below Hard, Easy and Normal among them, never look past their own depth and nodes. At its
/// own limits, Master goes past its time where it must, to prove its move.
///
/// # Examples
/// ```
/// # struct Clock;
/// # impl baghchal::Host for Clock {
/// #     fn elapsed_ms(&mut self) -> u64 { 0 }
/// # }
/// # let mut clock = Clock;
/// use baghchal::{Engine, Game, Level, Limits};
///
/// // The search stops at whichever limit it reaches first. `clock` is any `Host`.
/// let limits = Limits::default().with_depth(5).with_millis(2000);
/// let report = Engine::new().search(&Game::default(), Level::Hard, limits, 7, &mut clock)?;
/// assert_eq!(report.depth(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    depth: Option<u32>,
    nodes: Option<u64>,
    millis: Option<u64>,
}

impl Limits {
    /// No limit but [`Host::should_stop`].
    pub const fn unlimited() -> Self {
        Self { depth: Some(u32::MAX), nodes: None, millis: None }
    }

    /// Stops after the iteration that looks this many moves ahead.
    #[must_use]
    pub const fn with_depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Stops after about this many positions.
    #[must_use]
    pub const fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Stops after this many milliseconds.
    #[must_use]
    pub const fn with_millis(self, millis: u64) -> Self {
        Self { millis: Some(millis), ..self }
    }

    /// These limits, but never past this depth and these nodes.
    pub(crate) fn within(self, depth: u32, nodes: u64) -> Self {
        self.with_depth(depth.min(self.depth.unwrap_or(depth)))
            .with_nodes(nodes.min(self.nodes.unwrap_or(nodes)))
    }
}

/// Reading the clock is slow in a browser, so it is read once in this many nodes.
const NODES_PER_CHECK: u64 = 1024;
/// A proof has no depth, so a limit on depth gives it this many nodes, doubled for each move.
const PROOF_NODES: u64 = 1000;

/// A search's limits, and how much of them it has used.
pub struct Budget<'a> {
    /// The clock.
    pub host: &'a mut dyn Host,
    /// The greatest depth.
    pub depth: i32,
    /// The nodes so far.
    pub nodes: u64,
    /// Whether a limit is reached.
    pub spent: bool,
    /// Whether the limits are the level's own.
    is_own: bool,
    max_nodes: u64,
    max_millis: u64,
    next_check: u64,
}

impl<'a> Budget<'a> {
    /// The level's own limits stand in for the default.
    pub fn new(level: Level, limits: Limits, host: &'a mut dyn Host) -> Self {
        // Each time leaves room for the answer to arrive within the level's promise.
        let (own_depth, own_millis) = match level {
            Level::Easy => (2, 250),
            Level::Normal => (4, 250),
            Level::Master => (MAX_DEPTH, 800),
            // Hard. The levels without a name always come with their handicap's limits.
            _ => (MAX_DEPTH, 900),
        };
        let is_own = limits == Limits::default();
        let limits = if is_own { limits.with_millis(own_millis) } else { limits };
        Self {
            host,
            depth: limits.depth.map_or(own_depth, |depth| depth.clamp(1, own_depth as u32) as i32),
            nodes: 0,
            spent: false,
            is_own,
            max_nodes: limits.nodes.unwrap_or(u64::MAX),
            max_millis: limits.millis.unwrap_or(u64::MAX),
            next_check: u64::MAX,
        }
    }

    /// An upper estimate, so that a small search need not clear a large table.
    pub fn expected_nodes(&self) -> u64 {
        self.max_nodes.min(4_u64.saturating_pow(self.depth as u32 + 2))
    }

    /// Whether the search plays against a clock, so that time saved is worth something.
    pub const fn is_timed(&self) -> bool {
        self.max_millis != u64::MAX
    }

    /// Runs a search that must own its budget, and counts its nodes against this one. The search
    /// returns the budget with its result.
    pub fn lend<T>(&mut self, search: impl FnOnce(Budget<'_>) -> (T, Budget<'_>)) -> T {
        let (result, lent) = search(Budget { host: self.host, ..*self });
        self.nodes = lent.nodes;
        self.spent = lent.spent;
        self.next_check = lent.next_check;
        result
    }

    /// Runs a proof. At the level's own limits it takes as long as it must. Under others it leaves
    /// a quarter of the budget for an estimate, in case it does not finish.
    pub fn lend_to_proof<T>(&mut self, proof: impl FnOnce(&mut Self) -> T) -> T {
        let nodes = self.max_nodes;
        let millis = self.max_millis;
        self.max_nodes = (nodes - nodes / 4).min(self.nodes + (PROOF_NODES << self.depth.min(40)));
        self.max_millis =
            if self.is_own || !self.is_timed() { u64::MAX } else { millis - millis / 4 };
        self.suspend();
        self.check();
        let result = proof(self);
        self.max_nodes = nodes;
        self.max_millis = millis;
        self.suspend();
        self.check();
        result
    }

    /// Stops the search after at most this many further nodes.
    pub fn allow_only(&mut self, nodes: u64) {
        self.max_nodes = self.max_nodes.min(self.nodes + nodes);
        self.check();
    }

    /// Counts a node, and says whether the search must stop.
    #[inline]
    pub fn visit(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check();
        }
        self.spent
    }

    /// Lifts the limits until the next [`Self::check`].
    pub const fn suspend(&mut self) {
        self.spent = false;
        self.next_check = u64::MAX;
    }

    /// Tests the limits, now and at intervals from now on. No limit applies before the first call,
    /// so a search can always find some move.
    #[cold]
    pub fn check(&mut self) {
        self.next_check = self.max_nodes.min(self.nodes + NODES_PER_CHECK);
        self.spent = self.spent
            || self.nodes >= self.max_nodes
            || self.host.should_stop()
            || self.is_timed() && self.host.elapsed_ms() >= self.max_millis;
    }
}
