//! A relay in memory, which can be given the limits that public relays have.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::{Value, json};

/// A relay passes events of these kinds on, and does not store them.
const EPHEMERAL_KINDS: Range<u64> = 20_000..30_000;

#[derive(Default)]
pub struct MemoryRelay {
    /// Oldest first.
    pub stored: Vec<Value>,
    /// Takes no new connection.
    pub is_down: bool,
    /// What it answers to each event, instead of taking it.
    pub refusal: Option<&'static str>,
    /// What it closes each subscription with.
    pub subscription_refusal: Option<&'static str>,
    /// The most events that it sends for a filter.
    pub limit: Option<usize>,
    /// Of each device's events.
    pub rate: Option<Rate>,
    /// On a connection. One more gets a notice and nothing else.
    pub max_subscriptions: Option<usize>,
    /// An ephemeral event that is dated further back is refused.
    pub max_ephemeral_age_seconds: Option<u64>,
    /// Every frame that it has been sent.
    pub heard: Vec<String>,
    /// What became of each event.
    pub verdicts: Vec<Verdict>,
    /// Each connected device's subscriptions, with their filters.
    pub(crate) connections: BTreeMap<usize, BTreeMap<String, Vec<Value>>>,
    /// When each device's whole burst will be back.
    refilled_at: BTreeMap<usize, u64>,
}

/// A bucket of tokens, of which each event takes one.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u64,
    pub ms_per_token: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub device: usize,
    pub sent_at: u64,
    pub heard_at: u64,
    pub is_ephemeral: bool,
    pub is_taken: bool,
}

impl MemoryRelay {
    /// The frames that follow, each with the device that it is for.
    pub(crate) fn answer(
        &mut self,
        device: usize,
        text: String,
        sent_at: u64,
        now: u64,
    ) -> Vec<(usize, Value)> {
        let frame: Vec<Value> = serde_json::from_str(&text).expect("a client sends arrays");
        self.heard.push(text);
        let name = frame[1].as_str().unwrap_or_default();
        match frame[0].as_str() {
            Some("REQ") => self
                .subscribe(device, name, &frame[2..])
                .into_iter()
                .map(|frame| (device, frame))
                .collect(),
            Some("CLOSE") => {
                self.connections.entry(device).or_default().remove(name);
                Vec::new()
            }
            _ => self.publish(device, &frame[1], sent_at, now),
        }
    }

    /// On all connections together.
    pub fn subscriptions(&self) -> usize {
        self.connections.values().map(BTreeMap::len).sum()
    }

    fn subscribe(&mut self, device: usize, name: &str, filters: &[Value]) -> Vec<Value> {
        let subscriptions = self.connections.entry(device).or_default();
        if let Some(words) = self.subscription_refusal {
            return vec![json!(["CLOSED", name, words])];
        }
        if self.max_subscriptions.is_some_and(|most| subscriptions.len() >= most) {
            return vec![json!(["NOTICE", "Subscription rejected: too many subscriptions"])];
        }
        subscriptions.insert(name.into(), filters.to_vec());
        let found = filters.iter().flat_map(|filter| {
            let newest_first = self.stored.iter().rev().filter(|event| matches(filter, event));
            newest_first.take(self.limit.unwrap_or(usize::MAX))
        });
        found.map(|event| json!(["EVENT", name, event])).chain([json!(["EOSE", name])]).collect()
    }

    fn publish(
        &mut self,
        device: usize,
        event: &Value,
        sent_at: u64,
        now: u64,
    ) -> Vec<(usize, Value)> {
        let is_ephemeral =
            event["kind"].as_u64().is_some_and(|kind| EPHEMERAL_KINDS.contains(&kind));
        let age_seconds = (now / 1000).saturating_sub(event["created_at"].as_u64().unwrap_or(0));
        let refusal = if self.refusal.is_some() {
            self.refusal
        } else if is_ephemeral
            && self.max_ephemeral_age_seconds.is_some_and(|most| age_seconds > most)
        {
            Some("invalid: ephemeral event expired")
        } else if !self.take_token(device, now) {
            Some("rate-limited: slow down")
        } else {
            None
        };
        let is_taken = refusal.is_none();
        self.verdicts.push(Verdict { device, sent_at, heard_at: now, is_ephemeral, is_taken });
        let mut frames =
            vec![(device, json!(["OK", event["id"], is_taken, refusal.unwrap_or("")]))];
        if !is_taken {
            return frames;
        }
        if !is_ephemeral {
            self.stored.push(event.clone());
        }
        for (&listener, subscriptions) in &self.connections {
            let wanted = subscriptions
                .iter()
                .filter(|(_, filters)| filters.iter().any(|filter| matches(filter, event)));
            frames.extend(wanted.map(|(name, _)| (listener, json!(["EVENT", name, event]))));
        }
        frames
    }

    fn take_token(&mut self, device: usize, now: u64) -> bool {
        let Some(Rate { burst, ms_per_token }) = self.rate else { return true };
        let refilled_at = self.refilled_at.entry(device).or_default();
        let later = now.max(*refilled_at) + ms_per_token;
        if later > now + burst * ms_per_token {
            return false;
        }
        *refilled_at = later;
        true
    }
}

fn matches(filter: &Value, event: &Value) -> bool {
    let lists =
        [("ids", &event["id"]), ("authors", &event["pubkey"]), ("#t", &event["tags"][0][1])];
    lists
        .into_iter()
        .all(|(list, value)| filter[list].as_array().is_none_or(|list| list.contains(value)))
        && filter["until"].as_u64().is_none_or(|until| event["created_at"].as_u64() <= Some(until))
}
