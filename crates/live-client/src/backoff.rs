const FIRST_WAIT_MS: u64 = 500;
const LONGEST_WAIT_MS: u64 = 15_000;

/// Doubles the wait after each failure.
#[derive(Debug, Default)]
pub struct Backoff {
    wait_ms: u64,
    until: u64,
}

impl Backoff {
    pub fn fail(&mut self, now: u64) {
        self.wait_ms = (self.wait_ms * 2).clamp(FIRST_WAIT_MS, LONGEST_WAIT_MS);
        self.until = now + self.wait_ms;
    }

    pub fn has_failed(&self) -> bool {
        self.wait_ms > 0
    }

    pub fn is_due(&self, now: u64) -> bool {
        now >= self.until
    }

    pub fn skip_wait(&mut self) {
        self.until = 0;
    }
}
