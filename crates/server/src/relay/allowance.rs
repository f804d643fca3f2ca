//! The pace of one connection. The library's own limit counts events, but not requests.

use std::time::{Duration, Instant};

const MINUTE: Duration = Duration::from_secs(60);

/// A minute's worth of messages, which comes back evenly as time passes.
pub struct Allowance {
    cost: Duration,
    /// When all that has been spent will have come back.
    whole_at: Instant,
}

impl Allowance {
    pub fn new(messages_a_minute: u32, now: Instant) -> Self {
        Self { cost: MINUTE / messages_a_minute, whole_at: now }
    }

    /// Returns whether one more message is allowed. A refused one costs nothing.
    pub fn spend(&mut self, now: Instant) -> bool {
        let whole_at = self.whole_at.max(now) + self.cost;
        if whole_at > now + MINUTE {
            return false;
        }
        self.whole_at = whole_at;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_comes_back_evenly_and_never_holds_more_than_a_minutes_worth() {
        let start = Instant::now();
        let mut allowance = Allowance::new(6, start);
        for (seconds, expected) in [(0, 6), (9, 0), (10, 1), (35, 2), (1000, 6)] {
            let now = start + Duration::from_secs(seconds);
            let allowed = (0..20).filter(|_| allowance.spend(now)).count();
            assert_eq!(allowed, expected, "after {seconds} s");
        }
    }
}
