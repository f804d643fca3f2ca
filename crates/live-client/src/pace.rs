//! How soon a relay that has refused something is asked again. This outlasts a connection.

use baghchal_live::limits::FORGIVEN_MS;

use crate::backoff::Backoff;
use crate::refusal::{Refusal, RefusalKind};

const REST_MS: u64 = 3 * 60 * 1000;
/// How long a relay that has held an event back counts as too slow for a clock.
const SLOW_MS: u64 = 60_000;

#[derive(Default)]
pub struct Pace {
    /// Since the relay last agreed, with when it first refused.
    refusal: Option<(Refusal, u64)>,
    backoff: Backoff,
    rest_until: u64,
    slow_until: u64,
}

impl Pace {
    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref().map(|(refusal, _)| refusal)
    }

    pub fn is_barred(&self) -> bool {
        self.refusal().is_some_and(|refusal| refusal.kind == RefusalKind::Lasting)
    }

    pub fn is_resting(&self, now: u64) -> bool {
        self.is_barred() || now < self.rest_until
    }

    pub fn is_slow(&self, now: u64) -> bool {
        now < self.slow_until
    }

    /// A relay gets its rest only while another works.
    pub fn allows(&self, has_stand_in: bool, now: u64) -> bool {
        let is_excused = has_stand_in && self.is_resting(now);
        !self.is_barred() && !is_excused && self.backoff.is_due(now)
    }

    pub fn rest(&mut self, now: u64) {
        self.rest_until = now + REST_MS;
    }

    pub fn fail(&mut self, refusal: Refusal, now: u64) {
        if self.is_barred() {
            return;
        }
        let since = self.refusal.as_ref().map_or(now, |&(_, since)| since);
        if refusal.kind == RefusalKind::RateLimited && now - since > FORGIVEN_MS.into() {
            self.slow_until = now + SLOW_MS;
        }
        self.refusal = Some((refusal, since));
        self.backoff.fail(now);
        self.rest(now);
    }

    /// The relay has agreed, or there is nothing left to ask of it.
    pub fn clear(&mut self) {
        if !self.is_barred() {
            self.refusal = None;
            self.backoff = Backoff::default();
        }
    }
}
