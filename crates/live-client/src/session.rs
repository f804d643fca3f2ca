//! What is said on one open connection. After a break, the relay may have lost anything, so this
//! begins again.

use std::collections::BTreeMap;
use std::mem;

use baghchal_live::{Bytes32, LiveId};

use crate::crypto::Random;
use crate::envelope::{EVENTS, Envelope};
use crate::feed::Feed;
use crate::frames::{self, Frame, Interest, PROBE};
use crate::game::{Arrival, Game};
use crate::manners::Manners;
use crate::note::Note;
use crate::refusal::Refusal;
use crate::room::Room;
use crate::room_feed::RoomFeed;
use crate::subscription::Subscription;
use crate::time::{PATIENCE_MS, Time};

/// A socket that died in a tunnel looks open, so a relay that is quiet for this long is probed.
const QUIET_MS: u64 = 20_000;

#[derive(Default)]
pub struct Session {
    pub opened_at: u64,
    /// Whatever the relay had at this time has arrived, since it has answered what was sent then.
    pub checked_at: u64,
    pub room: RoomFeed,
    heard_at: u64,
    probed_at: Option<u64>,
    /// Some relays refuse with a notice, which does not say what it is about, and then with
    /// silence.
    notice: Option<String>,
    subscription: Subscription,
    feeds: BTreeMap<LiveId, Feed>,
    outbox: Vec<String>,
}

impl Session {
    pub fn new(now: u64) -> Self {
        let subscription = Subscription::of_kind(EVENTS);
        Self { opened_at: now, heard_at: now, subscription, ..Self::default() }
    }

    pub fn feed(&self, id: LiveId) -> Option<&Feed> {
        self.feeds.get(&id)
    }

    pub fn is_current(&self, game: &Game, now: u64) -> bool {
        now - self.heard_at <= QUIET_MS + PATIENCE_MS
            && self.subscription.has_listed(game.interest())
    }

    pub fn is_dead(&self, now: u64) -> bool {
        let is_late = |since| now - since > PATIENCE_MS;
        let is_post_late = self
            .feeds
            .values()
            .filter_map(|feed| feed.post.as_ref())
            .any(|post| is_late(post.sent_at));
        let is_ignored =
            self.notice.is_none() && (is_post_late || self.subscription.is_overdue(now));
        is_late(self.heard_at) && (is_ignored || self.probed_at.is_some_and(is_late))
    }

    pub fn probe(&mut self, now: u64) {
        if self.probed_at.is_none() {
            self.probed_at = Some(now);
            self.outbox.push(frames::probe());
        }
    }

    pub fn take_frames(&mut self) -> Vec<String> {
        let mut frames = mem::take(&mut self.subscription.outbox);
        frames.append(&mut self.outbox);
        frames.append(&mut self.room.take_frames());
        frames
    }

    /// Returns whether there may be something to do. A list that is still arriving is worked
    /// through once, at its end.
    pub fn receive(
        &mut self,
        text: &str,
        games: &mut BTreeMap<LiveId, Game>,
        room: Option<&mut Room>,
        manners: &mut Manners,
        time: Time,
    ) -> bool {
        let now = time.ms;
        self.heard_at = now;
        let Some(frame) = Frame::parse(text) else { return false };
        if room.is_some_and(|room| self.room.receive(&frame, room, manners, time)) {
            return !self.room.is_listing();
        }
        match frame {
            Frame::Event { subscription, envelope } => {
                self.take(&subscription, &envelope, games, manners, time);
                return !self.subscription.is_listing();
            }
            Frame::EndOfStored { subscription } if subscription == PROBE => {
                self.end_probe();
                self.outbox.push(frames::unsubscribe(PROBE));
            }
            Frame::EndOfStored { subscription } => {
                if self.subscription.end_page(&subscription, now) {
                    self.end_list(games, manners);
                }
            }
            Frame::Closed { subscription, .. } if subscription == PROBE => self.end_probe(),
            Frame::Closed { subscription, refusal } => {
                if self.subscription.owns(&subscription) {
                    self.subscription.close();
                    manners.listing.fail(refusal, now);
                }
            }
            Frame::Ok { envelope, refusal } => {
                self.take_verdict(envelope, refusal, games, manners, now)
            }
            Frame::Notice { words } => {
                self.end_probe();
                self.notice = Some(words);
            }
        }
        true
    }

    /// Keeps the subscription in step with the games, and takes silence on a live connection for a
    /// refusal.
    pub fn maintain(
        &mut self,
        games: &BTreeMap<LiveId, Game>,
        manners: &mut Manners,
        has_stand_in: bool,
        now: u64,
    ) {
        self.feeds.retain(|id, _| games.contains_key(id));
        for &id in games.keys() {
            let feed = self.feeds.entry(id).or_default();
            if feed.post.take_if(|post| now - post.sent_at > PATIENCE_MS).is_some() {
                feed.is_held_up = true;
                manners.posting.fail(Refusal::of(&self.notice.take().unwrap_or_default()), now);
            }
        }
        if self.subscription.is_overdue(now) {
            self.subscription.close();
            manners.listing.fail(Refusal::of(&self.notice.take().unwrap_or_default()), now);
        }
        let interests: Vec<Interest> = games.values().map(|game| game.interest().clone()).collect();
        if interests.is_empty() {
            self.subscription.close();
        } else if !self.subscription.is_for(&interests) && manners.listing.allows(has_stand_in, now)
        {
            self.subscription.open(interests, now);
        }
        self.probed_at.take_if(|probed_at| now - *probed_at > PATIENCE_MS);
        if now - self.heard_at > QUIET_MS {
            self.probe(now);
        }
    }

    /// One envelope at a time for each game, so that the relay sets the pace. Nothing goes before
    /// the relay's list has come, which may show that it already has a move, or that the move has
    /// been overtaken by a claim.
    pub fn post(
        &mut self,
        id: LiveId,
        game: &mut Game,
        manners: &mut Manners,
        random: &mut Random,
        time: Time,
    ) {
        let Some(feed) = self.feeds.get_mut(&id) else { return };
        if game.is_watching() || !feed.has_listed || feed.post.is_some() {
            return;
        }
        let events = feed.due(game, self.subscription.has_listed(game.interest()));
        if events.is_empty() {
            feed.is_held_up = false;
            if !self.feeds.values().any(|feed| feed.is_held_up) {
                manners.posting.clear();
            }
        } else if let Some((envelope, post)) = game.seal(events, random, manners.date(time)) {
            self.outbox.push(frames::publish(&envelope));
            feed.post = Some(post);
        }
    }

    /// Sends the note that is due on every relay, or else one of arrival if this relay is new to
    /// the game.
    pub fn announce(
        &mut self,
        id: LiveId,
        game: &mut Game,
        note: Option<&Note>,
        random: &mut Random,
        time: Time,
    ) {
        let Some(feed) = self.feeds.get_mut(&id) else { return };
        // A relay that is short of patience is left to spend it on moves.
        if !feed.has_listed || feed.is_held_up {
            return;
        }
        let is_new = mem::take(&mut feed.is_new);
        let note = match note {
            None if is_new => game.arrival(random, time.ms),
            note => note.cloned(),
        };
        if let Some(envelope) = note.and_then(|note| game.seal_note(&note, random, time)) {
            self.outbox.push(frames::publish(&envelope));
            feed.note = Some(envelope.id);
        }
    }

    fn end_probe(&mut self) {
        self.checked_at = self.checked_at.max(self.probed_at.take().unwrap_or(0));
    }

    fn end_list(&mut self, games: &BTreeMap<LiveId, Game>, manners: &mut Manners) {
        self.notice = None;
        self.checked_at = self.checked_at.max(self.subscription.opened_at());
        manners.listing.clear();
        for (id, game) in games {
            if let Some(feed) = self.feeds.get_mut(id)
                && self.subscription.has_listed(game.interest())
            {
                feed.is_new |= !feed.has_listed;
                feed.has_listed = true;
                feed.is_repairing = true;
            }
        }
    }

    fn take(
        &mut self,
        subscription: &str,
        envelope: &Envelope,
        games: &mut BTreeMap<LiveId, Game>,
        manners: &mut Manners,
        time: Time,
    ) {
        let topic = envelope.topic();
        let is_stored = self.subscription.is_listing_as(subscription);
        if is_stored {
            self.subscription.count(topic, envelope.created_at, time.ms);
        }
        let Some((id, game)) = games.iter_mut().find(|(_, game)| game.interest().topic == topic)
        else {
            return;
        };
        let Some(feed) = self.feeds.get_mut(id) else { return };
        if feed.envelopes.contains(&envelope.id) || feed.note == Some(envelope.id) {
            return;
        }
        let is_passed_on = self.subscription.is_passing_on(subscription);
        let arrival = if is_passed_on {
            Arrival::PassedOn { checked_at: self.checked_at }
        } else {
            Arrival::Stored
        };
        let Some(received) = game.receive(envelope, arrival, time.ms) else { return };
        if received.is_whole {
            feed.envelopes.insert(envelope.id);
        }
        if !envelope.is_ageing(manners.date(time)) {
            feed.held.extend(received.events);
        }
        if game.is_others(envelope.pubkey)
            && manners.learn_date(envelope.created_at, is_passed_on, time)
        {
            self.feeds.values_mut().for_each(|feed| feed.is_new = true);
        }
    }

    fn take_verdict(
        &mut self,
        envelope: Bytes32,
        refusal: Option<Refusal>,
        games: &mut BTreeMap<LiveId, Game>,
        manners: &mut Manners,
        now: u64,
    ) {
        self.notice = None;
        for (id, game) in games {
            let Some(feed) = self.feeds.get_mut(id) else { continue };
            if feed.note == Some(envelope)
                && let Some(refusal) = &refusal
            {
                feed.is_new |= manners.refuse_note(refusal, now);
            }
            let Some(post) = feed.post.take_if(|post| post.envelope == envelope) else { continue };
            feed.is_held_up = refusal.is_some();
            if let Some(refusal) = &refusal {
                manners.refuse_post(refusal.clone(), now);
            } else {
                self.checked_at = self.checked_at.max(post.sent_at);
                feed.envelopes.insert(envelope);
                feed.held.extend(game.take_receipt(post, now));
                manners.posting.clear();
            }
        }
    }
}
