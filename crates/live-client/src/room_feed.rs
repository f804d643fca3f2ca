//! A room on one connection: which of this device's posts the relay has, and which it still needs.

use std::collections::BTreeMap;
use std::mem;
use std::slice;

use baghchal_live::Connection;

use crate::backoff::Backoff;
use crate::crypto::Random;
use crate::envelope::{Envelope, POST, PRESENCE};
use crate::frames::{self, Frame};
use crate::manners::Manners;
use crate::refusal::Refusal;
use crate::room::Room;
use crate::subscription::Subscription;
use crate::time::{PATIENCE_MS, Time};

pub struct RoomFeed {
    subscription: Subscription,
    /// This device's posts as the relay listed them, or has taken them since. What another tab
    /// posts meanwhile is left out, or two tabs that disagree would answer each other for ever.
    held: BTreeMap<String, String>,
    /// The post that awaits the relay's word, and when it was sent.
    sent: Option<(Envelope, u64)>,
    /// Since the relay last agreed. It bears on the room alone, and the games go on.
    refusal: Option<Refusal>,
    backoff: Backoff,
}

impl Default for RoomFeed {
    fn default() -> Self {
        Self {
            subscription: Subscription::of_kind(POST),
            held: BTreeMap::new(),
            sent: None,
            refusal: None,
            backoff: Backoff::default(),
        }
    }
}

impl RoomFeed {
    pub fn connection(&self) -> Connection {
        match &self.refusal {
            Some(refusal) => refusal.connection(),
            None if self.has_listed() => Connection::Online,
            None => Connection::Connecting,
        }
    }

    pub fn relay_words(&self) -> &str {
        self.refusal.as_ref().map_or("", |refusal| &refusal.words)
    }

    pub fn is_listing(&self) -> bool {
        self.subscription.is_listing()
    }

    pub fn take_frames(&mut self) -> Vec<String> {
        mem::take(&mut self.subscription.outbox)
    }

    /// Forgets the room, so that another can be entered.
    pub fn close(&mut self) {
        self.subscription.close();
        *self = Self { subscription: mem::take(&mut self.subscription), ..Self::default() };
    }

    /// Returns whether the frame was about the room.
    pub fn receive(
        &mut self,
        frame: &Frame,
        room: &mut Room,
        manners: &mut Manners,
        time: Time,
    ) -> bool {
        let now = time.ms;
        match frame {
            Frame::Event { subscription, envelope } if self.subscription.owns(subscription) => {
                let is_stored = self.subscription.is_listing_as(subscription);
                self.take(envelope, is_stored, room, manners, time);
            }
            Frame::EndOfStored { subscription } if self.subscription.owns(subscription) => {
                if self.subscription.end_page(subscription, now) {
                    self.succeed();
                    room.presence.arrive();
                }
            }
            Frame::Closed { subscription, refusal } if self.subscription.owns(subscription) => {
                self.subscription.close();
                self.fail(refusal.clone(), now);
            }
            Frame::Ok { envelope: id, refusal } => {
                let Some((envelope, _)) = self.sent.take_if(|(sent, _)| sent.id == *id) else {
                    return false;
                };
                self.take_verdict(&envelope, refusal.as_ref(), room, manners, now);
            }
            _ => return false,
        }
        true
    }

    /// Subscribes, and then sends one post at a time, so that the relay sets the pace.
    pub fn maintain(&mut self, room: &Room, manners: &Manners, random: &mut Random, time: Time) {
        let now = time.ms;
        if self.subscription.is_overdue(now) {
            self.subscription.close();
            self.fail(Refusal::of(""), now);
        }
        if self.sent.take_if(|(_, sent_at)| now - *sent_at > PATIENCE_MS).is_some() {
            self.fail(Refusal::of(""), now);
        }
        if !self.backoff.is_due(now) {
            return;
        }
        if !self.subscription.is_for(slice::from_ref(&room.interest)) {
            self.held.clear();
            self.subscription.open(vec![room.interest.clone()], now);
        }
        if !self.has_listed() || self.sent.is_some() {
            return;
        }
        let mut posts = room.own_posts.iter();
        let due = posts.find(|&(subject, text)| self.held.get(subject) != Some(text));
        let Some((subject, _)) = due else { return self.succeed() };
        if let Some(envelope) = room.seal_post(subject, random, manners.date(time)) {
            self.subscription.outbox.push(frames::publish(&envelope));
            self.sent = Some((envelope, now));
        }
    }

    pub fn send_beat(&mut self, envelope: &Envelope) {
        self.subscription.outbox.push(frames::publish(envelope));
    }

    pub fn has_listed(&self) -> bool {
        self.subscription.is_open() && !self.subscription.is_listing()
    }

    fn take(
        &mut self,
        envelope: &Envelope,
        is_stored: bool,
        room: &mut Room,
        manners: &mut Manners,
        time: Time,
    ) {
        if envelope.topic() != room.interest.topic {
            return;
        }
        if envelope.kind == PRESENCE {
            if !is_stored && room.hear_beat(envelope, time.ms).is_some() && !room.is_own(envelope) {
                manners.learn_date(envelope.created_at, true, time);
            }
            return;
        }
        if is_stored {
            self.subscription.count(envelope.topic(), envelope.created_at, time.ms);
        }
        let Some(text) = room.take_post(envelope) else { return };
        if is_stored && room.is_own(envelope) && !envelope.is_ageing(manners.date(time)) {
            self.held.insert(envelope.subject().into(), text);
        }
    }

    fn take_verdict(
        &mut self,
        envelope: &Envelope,
        refusal: Option<&Refusal>,
        room: &mut Room,
        manners: &mut Manners,
        now: u64,
    ) {
        if let Some(refusal) = refusal {
            manners.suspect_date(refusal);
            return self.fail(refusal.clone(), now);
        }
        self.succeed();
        // If another tab's post has overtaken this one, it is sent again, with a later date.
        if let Some(text) = room.take_post(envelope) {
            self.held.insert(envelope.subject().into(), text);
        }
    }

    fn succeed(&mut self) {
        self.refusal = None;
        self.backoff = Backoff::default();
    }

    fn fail(&mut self, refusal: Refusal, now: u64) {
        self.refusal = Some(refusal);
        self.backoff.fail(now);
    }
}
