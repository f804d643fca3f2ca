//! What follows from a link: where the envelopes of its game or room are, and how to sign and read
//! them.

use baghchal_live::{Body, Bytes32, Event, Id, LiveId, Unreadable};
use data_encoding::BASE64;

use crate::crypto::{Random, Signer, hash, is_signed};
use crate::envelope::{Envelope, POST};
use crate::link::Link;
use crate::nip44::Conversation;
use crate::time::Time;

const SIGNATURE_CHARS: usize = 88;

pub struct Channel {
    /// Without a seat.
    pub link: Link,
    /// Tags the envelopes.
    pub topic: Bytes32,
    /// Everyone with the link has it. A watcher signs with it to ask for the time.
    pub common_signer: Signer,
    conversation: Conversation,
}

/// The game's name here. JavaScript's numbers can hold its 48 bits.
pub fn id_of(link: &Link) -> LiveId {
    derive(link, "id").0[..6].iter().fold(0, |id, &byte| id << 8 | LiveId::from(byte))
}

pub fn topic_of(link: &Link) -> Bytes32 {
    derive(link, "topic")
}

fn derive(link: &Link, purpose: &str) -> Bytes32 {
    hash(&[b"baghchal-live ", purpose.as_bytes(), &link.secret, &link.host.0])
}

impl Channel {
    /// `None` if the host's key is not on the curve.
    pub fn new(link: &Link) -> Option<Self> {
        let common_signer = Signer::from_secret(&derive(link, "key").0)?;
        let conversation = Conversation::between(&common_signer, link.host)?;
        Some(Self {
            link: Link { seat: None, ..*link },
            topic: topic_of(link),
            common_signer,
            conversation,
        })
    }

    /// The event, and its text: a signature in base 64 followed by the body. Each event is signed
    /// apart from its envelope, so that either player can publish it again, among others and with a
    /// new date.
    pub fn sign(&self, body: Body, signer: &Signer) -> (Event, String) {
        let json = body.to_json();
        let id = self.event_id(&json);
        (Event { id, body }, BASE64.encode(&signer.sign(id)) + &json)
    }

    /// Leaves the signature, which is far dearer, to [`is_authentic`].
    pub fn read(&self, text: &str) -> Result<Event, Unreadable> {
        let json = text.get(SIGNATURE_CHARS..).ok_or(Unreadable::Malformed)?;
        Ok(Event { body: Body::parse(json)?, id: self.event_id(json) })
    }

    pub fn seal(
        &self,
        kind: u16,
        text: &str,
        signer: &Signer,
        random: &mut Random,
        time: Time,
    ) -> Option<Envelope> {
        let content = self.conversation.encrypt(text, random.bytes())?;
        Some(Envelope::sign(kind, self.topic, None, content, signer, time.unix_seconds()))
    }

    pub fn seal_post(
        &self,
        subject: &str,
        text: &str,
        signer: &Signer,
        random: &mut Random,
        created_at: u64,
    ) -> Option<Envelope> {
        let content = self.conversation.encrypt(text, random.bytes())?;
        Some(Envelope::sign(POST, self.topic, Some(subject), content, signer, created_at))
    }

    pub fn open(&self, envelope: &Envelope) -> Option<String> {
        if !envelope.is_authentic() {
            return None;
        }
        self.conversation.decrypt(&envelope.content)
    }

    fn event_id(&self, json: &str) -> Id {
        hash(&[b"baghchal-live event", &self.topic.0, json.as_bytes()])
    }
}

pub fn is_authentic(event: &Event, text: &str) -> bool {
    let signature = BASE64.decode(&text.as_bytes()[..SIGNATURE_CHARS]);
    signature.is_ok_and(|signature| is_signed(event.id, event.body.author, &signature))
}
