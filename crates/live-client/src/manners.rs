//! What a relay has shown that it will not take. This outlasts a connection.

use std::mem;

use crate::pace::Pace;
use crate::refusal::{Refusal, RefusalKind};
use crate::time::Time;

/// Dates that differ by less are the same to a relay.
const SAME_DATE_SECONDS: u64 = 20;

#[derive(Default)]
pub struct Manners {
    pub listing: Pace,
    pub posting: Pace,
    /// It takes no ephemeral events, though it may take the others.
    pub bars_notes: bool,
    /// It has found fault with this device's date, so envelopes get the date of the other player's.
    doubts_date: bool,
    /// How many seconds those are ahead.
    others_lead: i64,
}

impl Manners {
    /// The time to put on an envelope.
    pub fn date(&self, time: Time) -> Time {
        if self.doubts_date { time.with_date_moved(self.others_lead) } else { time }
    }

    /// Takes the date of another player's envelope. Returns whether that gives a refused note a new
    /// chance.
    pub fn learn_date(&mut self, created_at: u64, is_passed_on: bool, time: Time) -> bool {
        let Some(lead) = created_at.checked_signed_diff(time.unix_seconds()) else { return false };
        // A stored envelope may be of any age, but it cannot be from the future.
        if !is_passed_on && lead <= self.others_lead {
            return false;
        }
        let earlier = mem::replace(&mut self.others_lead, lead);
        self.doubts_date && earlier.abs_diff(lead) > SAME_DATE_SECONDS
    }

    pub fn suspect_date(&mut self, refusal: &Refusal) {
        self.doubts_date |= refusal.kind == RefusalKind::Invalid;
    }

    pub fn refuse_post(&mut self, refusal: Refusal, now: u64) {
        self.suspect_date(&refusal);
        self.posting.fail(refusal, now);
    }

    /// Returns whether the note is worth sending again, with another date.
    pub fn refuse_note(&mut self, refusal: &Refusal, now: u64) -> bool {
        match refusal.kind {
            RefusalKind::RateLimited => self.posting.rest(now),
            RefusalKind::Lasting => self.bars_notes = true,
            RefusalKind::Invalid if !self.doubts_date => {
                self.doubts_date = true;
                return self.others_lead.unsigned_abs() > SAME_DATE_SECONDS;
            }
            RefusalKind::Invalid | RefusalKind::Other => {}
        }
        false
    }
}
