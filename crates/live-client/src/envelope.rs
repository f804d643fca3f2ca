//! A Nostr event (NIP-01) that expires (NIP-40). It is called an envelope here, since it carries
//! the game's events.

use baghchal_live::limits::LIFETIME_MS;
use baghchal_live::{Bytes32, Key};
use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::crypto::{Signer, hash, is_signed};
use crate::time::Time;

/// A regular kind, which relays store.
pub const EVENTS: u16 = 7325;
/// An ephemeral kind, which they only pass on.
pub const PRESENCE: u16 = 27325;
/// An addressable kind, of which they keep each author's latest on each subject.
pub const POST: u16 = 37325;
const LIFETIME_SECONDS: u64 = LIFETIME_MS / 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Envelope {
    pub id: Bytes32,
    pub pubkey: Key,
    pub created_at: u64,
    pub kind: u16,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    sig: String,
}

impl Envelope {
    pub fn sign(
        kind: u16,
        topic: Bytes32,
        subject: Option<&str>,
        content: String,
        signer: &Signer,
        created_at: u64,
    ) -> Self {
        let expiration = created_at + LIFETIME_SECONDS;
        let mut tags = vec![
            vec!["t".into(), topic.to_string()],
            vec!["expiration".into(), expiration.to_string()],
        ];
        tags.extend(subject.map(|subject| vec!["d".into(), subject.into()]));
        let pubkey = signer.key();
        let mut envelope = Self {
            id: Bytes32::default(),
            pubkey,
            created_at,
            kind,
            tags,
            content,
            sig: String::new(),
        };
        envelope.id = envelope.hash();
        envelope.sig = HEXLOWER.encode(&signer.sign(envelope.id));
        envelope
    }

    pub fn topic(&self) -> &str {
        self.tag("t")
    }

    pub fn subject(&self) -> &str {
        self.tag("d")
    }

    pub fn is_authentic(&self) -> bool {
        self.id == self.hash()
            && HEXLOWER
                .decode(self.sig.as_bytes())
                .is_ok_and(|signature| is_signed(self.id, self.pubkey, &signature))
    }

    /// Past half of its life, what it holds is published again.
    pub fn is_ageing(&self, time: Time) -> bool {
        time.unix_seconds().saturating_sub(self.created_at) > LIFETIME_SECONDS / 2
    }

    fn tag(&self, wanted: &str) -> &str {
        let value = self.tags.iter().find_map(|tag| match tag.as_slice() {
            [name, value] if name == wanted => Some(value.as_str()),
            _ => None,
        });
        value.unwrap_or_default()
    }

    fn hash(&self) -> Bytes32 {
        hash(&[json!([0, self.pubkey, self.created_at, self.kind, self.tags, self.content])
            .to_string()
            .as_bytes()])
    }
}
