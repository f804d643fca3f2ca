//! Exact values within a limit on work.

use baghchal::internals;
use baghchal::internals::after;
use baghchal::{Engine, Host, Move, Position, Unknown, Value};

/// The engine, with an allowance of work. A unit is about 1,000 nodes of a proof, or a millisecond.
/// Work is counted rather than timed, so that the answers do not depend on the device's speed.
pub struct Proofs<'a> {
    pub engine: &'a mut Engine,
    pub host: &'a mut dyn Host,
    pub work_left: u32,
    /// The most work for any one proof.
    pub most_each: u32,
}

impl<'a> Proofs<'a> {
    pub fn new(engine: &'a mut Engine, host: &'a mut dyn Host, work: u32) -> Self {
        Self { engine, host, work_left: work, most_each: work }
    }

    pub fn value(&mut self, position: &Position) -> Result<Value, Unknown> {
        self.metered(|engine, host| engine.value(position, host))
    }

    /// Whether a move keeps `value`, which is the position's.
    pub fn keeps(
        &mut self,
        position: &Position,
        value: Value,
        played: Move,
    ) -> Result<bool, Unknown> {
        let mover = position.turn();
        let next = after(position, played);
        self.metered(|engine, host| match value {
            Value::Win => internals::wins(engine, &next, mover, host),
            Value::Draw => {
                internals::wins(engine, &next, mover.opponent(), host).map(|loses| !loses)
            }
            _ => Ok(true),
        })
    }

    /// The moves of best play to the next capture or the end, counting this one, which must not
    /// draw.
    pub fn distance(&mut self, position: &Position, played: Move) -> Option<u8> {
        match played {
            Move::Capture { .. } => Some(1),
            _ => internals::distance(self.engine, &after(position, played))
                .map(|distance| distance + 1),
        }
    }

    fn metered<T>(&mut self, proof: impl FnOnce(&mut Engine, &mut dyn Host) -> T) -> T {
        let mut meter =
            Meter { host: self.host, polls: 0, allowed: self.most_each.min(self.work_left) };
        let result = proof(self.engine, &mut meter);
        self.work_left = self.work_left.saturating_sub(meter.polls.saturating_sub(1));
        result
    }
}

/// A proof asks whether to stop as it begins, and then once for each unit of work.
struct Meter<'a> {
    host: &'a mut dyn Host,
    polls: u32,
    allowed: u32,
}

impl Host for Meter<'_> {
    fn elapsed_ms(&mut self) -> u64 {
        self.host.elapsed_ms()
    }

    fn should_stop(&mut self) -> bool {
        self.polls += 1;
        self.host.should_stop() || self.polls > self.allowed
    }
}
