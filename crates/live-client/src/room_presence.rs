//! Who is in a room just now, and when to tell them that this device is.

use std::collections::BTreeMap;
use std::mem;

use baghchal_live::limits::MAX_POSTS;
use baghchal_live::{Activity, Key};
use serde::{Deserialize, Serialize};

use crate::presence::{HEARTBEAT_MS, SILENCE_MS};

/// Newcomers are answered no faster than this for each who is here, so that a whole class that
/// arrives at once costs a phone about ten messages a second.
const GAP_MS_FOR_EACH: u64 = 100;

/// What an ephemeral envelope says.
#[derive(Serialize, Deserialize)]
pub struct Beat {
    activity: Option<Activity>,
    /// Asks the others to answer.
    is_arrival: bool,
}

#[derive(Default)]
pub struct RoomPresence {
    activity: Option<Activity>,
    /// A change is yet to be announced.
    has_news: bool,
    is_arriving: bool,
    owes_answer: bool,
    sent_at: u64,
    heard: BTreeMap<Key, (Activity, u64)>,
}

impl RoomPresence {
    pub fn attend(&mut self, activity: Option<Activity>) {
        self.has_news |= self.activity != activity;
        self.activity = activity;
    }

    /// A connection has begun, and whatever was said before it has been missed.
    pub fn arrive(&mut self) {
        self.is_arriving = true;
    }

    pub fn hear(&mut self, author: Key, beat: &Beat, now: u64) {
        self.owes_answer |= beat.is_arrival;
        match beat.activity {
            Some(activity) if self.heard.len() < MAX_POSTS || self.heard.contains_key(&author) => {
                self.heard.insert(author, (activity, now));
            }
            _ => _ = self.heard.remove(&author),
        }
    }

    /// When another tab with this seat leaves, the member has not.
    pub fn hear_own(&mut self, beat: &Beat) {
        self.owes_answer |= beat.activity.is_none();
    }

    pub fn present(&mut self, now: u64) -> BTreeMap<Key, Activity> {
        self.heard.retain(|_, (_, heard_at)| now - *heard_at < SILENCE_MS);
        self.heard.iter().map(|(&key, &(activity, _))| (key, activity)).collect()
    }

    pub fn due_beat(&mut self, now: u64) -> Option<Beat> {
        let answer_gap_ms = GAP_MS_FOR_EACH * self.heard.len() as u64;
        let gap_ms = if self.owes_answer { answer_gap_ms.min(HEARTBEAT_MS) } else { HEARTBEAT_MS };
        let is_time = self.activity.is_some() && now - self.sent_at >= gap_ms;
        if !is_time && !self.has_news && !self.is_arriving {
            return None;
        }
        self.has_news = false;
        self.owes_answer = false;
        self.sent_at = now;
        Some(Beat { activity: self.activity, is_arrival: mem::take(&mut self.is_arriving) })
    }
}
