//! The messages between a client and a relay (NIP-01).

use baghchal_live::{Bytes32, Key};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::envelope::{EVENTS, Envelope, PRESENCE};

/// Half as much again as the fullest envelope.
const MAX_FRAME_BYTES: usize = 16 * 1024;
const PAGE_LIMIT: u32 = 500;
pub const PROBE: &str = "probe";

pub enum Frame {
    Event { subscription: String, envelope: Envelope },
    EndOfStored { subscription: String },
    Closed { subscription: String, refusal: Refusal },
    Ok { envelope: Bytes32, refusal: Option<Refusal> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    RateLimited,
    Other,
}

impl Frame {
    /// `None` for a notice too, and for whatever other NIPs add.
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > MAX_FRAME_BYTES {
            return None;
        }
        let parts: Vec<Value> = serde_json::from_str(text).ok()?;
        let text_at = |index: usize| parts.get(index).and_then(Value::as_str).unwrap_or_default();
        let subscription = text_at(1).to_owned();
        Some(match text_at(0) {
            "EVENT" => Self::Event { subscription, envelope: Envelope::deserialize(parts.get(2)?).ok()? },
            "EOSE" => Self::EndOfStored { subscription },
            "CLOSED" => Self::Closed { subscription, refusal: Refusal::of(text_at(2)) },
            "OK" => {
                // Some relays say false of an event that they already have.
                let is_taken = parts.get(2)?.as_bool()? || text_at(3).starts_with("duplicate:");
                Self::Ok { envelope: text_at(1).parse().ok()?, refusal: (!is_taken).then(|| Refusal::of(text_at(3))) }
            }
            _ => return None,
        })
    }
}

impl Refusal {
    fn of(message: &str) -> Self {
        if message.starts_with("rate-limited:") { Self::RateLimited } else { Self::Other }
    }
}

pub fn publish(envelope: &Envelope) -> String {
    json!(["EVENT", envelope]).to_string()
}

/// Asks for a game's envelopes. Until there is a guest, a second filter lets anyone in, while the first keeps a flood
/// from pushing the host's envelopes out of the answer.
pub fn subscribe(subscription: &str, topic: Bytes32, players: &[Key], until: Option<u64>) -> String {
    let mut anyones = json!({ "kinds": [EVENTS, PRESENCE], "#t": [topic], "limit": PAGE_LIMIT });
    if let Some(until) = until {
        anyones["until"] = until.into();
    }
    let mut players_own = anyones.clone();
    players_own["authors"] = json!(players);
    match players {
        [_host] => json!(["REQ", subscription, players_own, anyones]),
        _ => json!(["REQ", subscription, players_own]),
    }
    .to_string()
}

pub fn unsubscribe(subscription: &str) -> String {
    json!(["CLOSE", subscription]).to_string()
}

/// Matches nothing, but must be answered. A page cannot send a WebSocket's own ping.
pub fn probe() -> String {
    json!(["REQ", PROBE, { "ids": [Bytes32::default()], "limit": 1 }]).to_string()
}
