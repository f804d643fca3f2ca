//! The messages between a client and a relay (NIP-01).

use std::collections::BTreeSet;

use baghchal_live::{Bytes32, Key};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::envelope::{Envelope, PRESENCE};
use crate::refusal::Refusal;

/// Half as much again as the fullest envelope.
const MAX_FRAME_BYTES: usize = 16 * 1024;
const PAGE_LIMIT: u32 = 500;
pub const PROBE: &str = "probe";

pub enum Frame {
    Event { subscription: String, envelope: Envelope },
    EndOfStored { subscription: String },
    Closed { subscription: String, refusal: Refusal },
    Ok { envelope: Bytes32, refusal: Option<Refusal> },
    Notice { words: String },
}

/// What a subscription asks for on behalf of one game, or of a room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Interest {
    pub topic: String,
    pub authors: Vec<Key>,
    pub has_guest: bool,
}

impl Frame {
    /// `None` also for whatever other NIPs add.
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > MAX_FRAME_BYTES {
            return None;
        }
        let parts: Vec<Value> = serde_json::from_str(text).ok()?;
        let text_at = |index: usize| parts.get(index).and_then(Value::as_str).unwrap_or_default();
        let subscription = text_at(1).to_owned();
        Some(match text_at(0) {
            "EVENT" => {
                Self::Event { subscription, envelope: Envelope::deserialize(parts.get(2)?).ok()? }
            }
            "EOSE" => Self::EndOfStored { subscription },
            "CLOSED" => Self::Closed { subscription, refusal: Refusal::of(text_at(2)) },
            "OK" => {
                // Some relays say false of an event that they already have.
                let is_taken = parts.get(2)?.as_bool()? || text_at(3).starts_with("duplicate:");
                let refusal = if is_taken { None } else { Some(Refusal::of(text_at(3))) };
                Self::Ok { envelope: text_at(1).parse().ok()?, refusal }
            }
            "NOTICE" => Self::Notice { words: text_at(1).to_owned() },
            _ => return None,
        })
    }
}

pub fn publish(envelope: &Envelope) -> String {
    json!(["EVENT", envelope]).to_string()
}

/// Asks for envelopes of one stored kind, and for presence. For games without a guest, one filter
/// lets anyone in, while another keeps a flood from pushing the host's envelopes out of the answer.
pub fn subscribe(
    subscription: &str,
    kind: u16,
    interests: &[Interest],
    until: Option<u64>,
) -> String {
    let mut frame = vec![json!("REQ"), json!(subscription)];
    for has_guest in [true, false] {
        let games = || interests.iter().filter(|interest| interest.has_guest == has_guest);
        let topics: Vec<&str> = games().map(|interest| interest.topic.as_str()).collect();
        if topics.is_empty() {
            continue;
        }
        let mut anyones = json!({ "kinds": [kind, PRESENCE], "#t": topics, "limit": PAGE_LIMIT });
        if let Some(until) = until {
            anyones["until"] = until.into();
        }
        let mut players_own = anyones.clone();
        players_own["authors"] =
            json!(games().flat_map(|interest| &interest.authors).collect::<BTreeSet<_>>());
        frame.push(players_own);
        if !has_guest {
            frame.push(anyones);
        }
    }
    Value::Array(frame).to_string()
}

pub fn unsubscribe(subscription: &str) -> String {
    json!(["CLOSE", subscription]).to_string()
}

/// Matches nothing, but must be answered. A page cannot send a WebSocket's own ping.
pub fn probe() -> String {
    json!(["REQ", PROBE, { "ids": [Bytes32::default()], "limit": 1 }]).to_string()
}
