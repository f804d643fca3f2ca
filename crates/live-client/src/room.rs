//! The room that a club's page is in: its posts, who is there, and the links of its games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use baghchal_live::limits::{MAX_POST_BYTES, MAX_POSTS};
use baghchal_live::{Bytes32, Connection, Fixture, Key, LiveId, Post, RoomReport};

use crate::channel::Channel;
use crate::crypto::{Random, Signer, hash};
use crate::envelope::{Envelope, POST, PRESENCE};
use crate::frames::Interest;
use crate::link::Link;
use crate::room_presence::{Beat, RoomPresence};
use crate::time::Time;

/// Of two posts on one subject the later holds, and then the one with the lower id, as in NIP-01.
type Version = (u64, Reverse<Bytes32>);

pub struct Room {
    pub presence: RoomPresence,
    /// What this device has to say, by subject.
    pub own_posts: BTreeMap<String, String>,
    /// The games whose boards are reported.
    pub watched: BTreeSet<LiveId>,
    pub interest: Interest,
    channel: Channel,
    signer: Signer,
    /// The latest post of each author on each subject.
    versions: BTreeMap<Key, BTreeMap<String, Version>>,
    unreported: Vec<Post>,
    /// The last report, without its posts.
    last: RoomReport,
    is_report_due: bool,
}

impl Room {
    /// `None` if the organiser's key is not on the curve.
    pub fn new(link: &Link, signer: Signer) -> Option<Self> {
        let channel = Channel::new(link)?;
        let topic = channel.topic.to_string();
        let last = RoomReport {
            token: channel.link.token(),
            seat: Link { seat: Some(signer.clone()), ..channel.link }.token(),
            key: signer.key(),
            organiser: link.host,
            ..RoomReport::default()
        };
        Some(Self {
            presence: RoomPresence::default(),
            own_posts: BTreeMap::new(),
            watched: BTreeSet::new(),
            interest: Interest { topic, authors: vec![link.host], has_guest: false },
            channel,
            signer,
            versions: BTreeMap::new(),
            unreported: Vec::new(),
            last,
            is_report_due: true,
        })
    }

    /// The game's link, with a seat if this device is one of its players.
    pub fn link_to(&self, fixture: &Fixture) -> Link {
        let room = &self.channel.link;
        let terms = serde_json::json!(fixture).to_string();
        let digest = hash(&[b"baghchal-live fixture", &room.secret, terms.as_bytes()]);
        let (secret, _) = digest.0.split_first_chunk().expect("a hash is longer than a secret");
        let is_player = [fixture.goats, fixture.tigers].contains(&self.last.key);
        let seat = if is_player { Some(self.signer.clone()) } else { None };
        Link { secret: *secret, host: fixture.goats, seat }
    }

    pub fn is_own(&self, envelope: &Envelope) -> bool {
        envelope.pubkey == self.last.key
    }

    pub fn hear_beat(&mut self, envelope: &Envelope, now: u64) -> Option<()> {
        let beat: Beat = serde_json::from_str(&self.channel.open(envelope)?).ok()?;
        if self.is_own(envelope) {
            self.presence.hear_own(&beat);
        } else {
            self.presence.hear(envelope.pubkey, &beat, now);
        }
        Some(())
    }

    /// Returns the post's text if it is its author's latest on its subject. That of another
    /// author's post is returned only the first time, which spares checking it again.
    pub fn take_post(&mut self, envelope: &Envelope) -> Option<String> {
        let author = envelope.pubkey;
        let subject = envelope.subject();
        let version = (envelope.created_at, Reverse(envelope.id));
        let known = self.version_of(author, subject);
        let is_news = known < Some(version);
        let is_own_again = known == Some(version) && self.is_own(envelope);
        let has_room =
            known.is_some() || self.is_own(envelope) || self.has_room_for(author, subject);
        if envelope.kind != POST || !has_room || !(is_news || is_own_again) {
            return None;
        }
        let text = self.channel.open(envelope).filter(|text| text.len() <= MAX_POST_BYTES)?;
        if is_news {
            self.versions.entry(author).or_default().insert(subject.into(), version);
            self.unreported.push(Post { author, subject: subject.into(), text: text.clone() });
        }
        Some(text)
    }

    /// A post is dated after the one that it replaces, whatever this device's date is.
    pub fn seal_post(&self, subject: &str, random: &mut Random, time: Time) -> Option<Envelope> {
        let last_at = self.version_of(self.last.key, subject).map_or(0, |(at, _)| at);
        let created_at = time.unix_seconds().max(last_at.saturating_add(1));
        let text = self.own_posts.get(subject)?;
        self.channel.seal_post(subject, text, &self.signer, random, created_at)
    }

    pub fn seal_beat(&self, beat: &Beat, random: &mut Random, time: Time) -> Option<Envelope> {
        let text = serde_json::json!(beat).to_string();
        self.channel.seal(PRESENCE, &text, &self.signer, random, time)
    }

    /// `None` if the page would learn nothing from it.
    pub fn report(
        &mut self,
        connection: Connection,
        relay_words: String,
        now: u64,
    ) -> Option<RoomReport> {
        let present = self.presence.present(now);
        let last = &mut self.last;
        let has_changed = last.connection != connection
            || last.relay_words != relay_words
            || last.present != present
            || !self.unreported.is_empty();
        if !mem::take(&mut self.is_report_due) && !has_changed {
            return None;
        }
        last.connection = connection;
        last.relay_words = relay_words;
        last.present = present;
        Some(RoomReport { posts: mem::take(&mut self.unreported), ..last.clone() })
    }

    fn version_of(&self, author: Key, subject: &str) -> Option<Version> {
        self.versions.get(&author)?.get(subject).copied()
    }

    /// The organiser's posts have room of their own, so that no flood can crowd them out.
    fn has_room_for(&self, author: Key, subject: &str) -> bool {
        if author == self.last.organiser {
            return self.versions.get(&author).map_or(0, BTreeMap::len) < MAX_POSTS;
        }
        subject.is_empty() && self.versions.len() < MAX_POSTS
    }
}
