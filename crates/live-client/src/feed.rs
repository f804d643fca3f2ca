//! One game on one connection: what the relay has of it, and what it still needs.

use std::collections::BTreeSet;

use baghchal_live::{Bytes32, Id, Key, LiveId};

use crate::backoff::Backoff;
use crate::crypto::Random;
use crate::envelope::Envelope;
use crate::frames::{self, Frame, Refusal};
use crate::game::{Game, MAX_EVENTS_IN_ENVELOPE};
use crate::time::{PATIENCE_MS, Time};

/// A relay may cut its answer short without saying so. After one this long, it is asked for older envelopes.
const FULL_PAGE: usize = 20;
const MAX_PAGES: u32 = 100;

#[derive(Default)]
pub struct Feed {
    /// Frames for the relay.
    pub outbox: Vec<String>,
    subscription: Option<String>,
    subscriptions_made: u32,
    /// Whose envelopes the subscription asks for.
    players: Vec<Key>,
    /// The answer that is on its way. Once there is none, all that the relay stores has come.
    page: Option<Page>,
    has_listed: bool,
    listing: Attempts,
    /// The events that the relay is known to have.
    held: BTreeSet<Id>,
    /// The other player's events that the relay lacks are being sent too, even if there is none of one's own.
    is_repairing: bool,
    post: Option<Post>,
    posting: Attempts,
}

struct Page {
    subscription: String,
    number: u32,
    until: Option<u64>,
    envelopes: usize,
    oldest: u64,
    heard_at: u64,
}

/// An envelope that awaits the relay's word.
struct Post {
    envelope: Bytes32,
    events: Vec<Id>,
    sent_at: u64,
}

#[derive(Default)]
struct Attempts {
    backoff: Backoff,
    refusal: Option<Refusal>,
}

impl Attempts {
    fn fail(&mut self, refusal: Refusal, now: u64) {
        self.backoff.fail(now);
        self.refusal = Some(refusal);
    }
}

impl Feed {
    /// Whether all that the relay has is here.
    pub fn is_complete(&self) -> bool {
        self.subscription.is_some() && self.page.is_none()
    }

    pub fn is_listing(&self) -> bool {
        self.page.is_some()
    }

    pub fn has_listed(&self) -> bool {
        self.has_listed
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.listing.refusal.or(self.posting.refusal)
    }

    /// Whether the relay has been silent about a request for too long.
    pub fn is_overdue(&self, now: u64) -> bool {
        let times = [self.page.as_ref().map(|page| page.heard_at), self.post.as_ref().map(|post| post.sent_at)];
        times.into_iter().flatten().any(|since| now - since > PATIENCE_MS)
    }

    /// Takes silence for a refusal, on a connection that is otherwise alive.
    pub fn give_up_waiting(&mut self, now: u64) {
        if self.post.take_if(|post| now - post.sent_at > PATIENCE_MS).is_some() {
            self.posting.fail(Refusal::Other, now);
        }
        if self.page.as_ref().is_some_and(|page| now - page.heard_at > PATIENCE_MS) {
            self.unsubscribe();
            self.listing.fail(Refusal::Other, now);
        }
    }

    /// Ignores a frame that is about another game.
    pub fn receive(&mut self, frame: &Frame, id: LiveId, game: &mut Game, time: Time) {
        match frame {
            Frame::Event { subscription, envelope } if self.owns(subscription) => self.take(envelope, game, time),
            Frame::EndOfStored { subscription } => {
                if let Some(page) = self.page.take_if(|page| page.subscription == *subscription) {
                    self.finish(page, id, game, time.ms);
                }
            }
            Frame::Closed { subscription, refusal } if self.owns(subscription) => {
                self.unsubscribe();
                self.listing.fail(*refusal, time.ms);
            }
            Frame::Ok { envelope, refusal } => match (self.post.take_if(|post| post.envelope == *envelope), refusal) {
                (Some(post), None) => {
                    game.note_delivery(&post.events, time.ms);
                    self.held.extend(post.events);
                    self.posting = Attempts::default();
                }
                (Some(_), Some(refusal)) => self.posting.fail(*refusal, time.ms),
                (None, _) => {}
            },
            _ => {}
        }
    }

    /// Subscribes, and again once there is a guest, so that the relay keeps everyone else out.
    pub fn subscribe_if_due(&mut self, id: LiveId, game: &Game, now: u64) {
        let players = game.players();
        if (self.subscription.is_none() || self.players != players) && self.listing.backoff.is_due(now) {
            self.unsubscribe();
            self.players = players;
            self.subscription = Some(self.ask(id, game, 1, None, now));
        }
    }

    /// One envelope at a time, so that the relay sets the pace.
    pub fn publish_if_due(&mut self, game: &Game, random: &mut Random, time: Time) {
        if game.is_watching() || self.post.is_some() || !self.posting.backoff.is_due(time.ms) {
            return;
        }
        let events = self.due(game);
        if events.is_empty() {
            self.posting = Attempts::default();
        } else if let Some(envelope) = game.seal(&events, random, time) {
            self.outbox.push(frames::publish(&envelope));
            self.post = Some(Post { envelope: envelope.id, events, sent_at: time.ms });
        }
    }

    pub fn unsubscribe(&mut self) {
        let subscription = self.subscription.take();
        let older = self.page.take().map(|page| page.subscription).filter(|older| Some(older) != subscription.as_ref());
        self.outbox.extend(subscription.iter().chain(&older).map(|name| frames::unsubscribe(name)));
    }

    /// What no relay has taken goes first, and need not wait for this one's list.
    fn due(&mut self, game: &Game) -> Vec<Id> {
        let mut due: Vec<Id> = game.unsent().take(MAX_EVENTS_IN_ENVELOPE).collect();
        if self.is_complete() {
            let missing: Vec<(Id, bool)> = game.publishable().filter(|(id, _)| !self.held.contains(id)).collect();
            // Otherwise the other's move would be sent to every relay but the one that brought it first.
            self.is_repairing = missing.iter().any(|&(_, is_own)| is_own || self.is_repairing);
            if self.is_repairing {
                let more = missing.into_iter().map(|(id, _)| id).filter(|id| !due.contains(id));
                due.extend(more.take(MAX_EVENTS_IN_ENVELOPE - due.len()).collect::<Vec<_>>());
            }
        }
        due
    }

    fn owns(&self, subscription: &str) -> bool {
        self.subscription.iter().chain(self.page.as_ref().map(|page| &page.subscription)).any(|own| own == subscription)
    }

    fn take(&mut self, envelope: &Envelope, game: &mut Game, time: Time) {
        if let Some(page) = &mut self.page {
            page.envelopes += 1;
            page.oldest = page.oldest.min(envelope.created_at);
            page.heard_at = time.ms;
        }
        let events = game.receive(envelope, self.page.is_none(), time.ms);
        if !envelope.is_ageing(time) {
            self.held.extend(events);
        }
    }

    fn finish(&mut self, page: Page, id: LiveId, game: &mut Game, now: u64) {
        if page.until.is_some() {
            self.outbox.push(frames::unsubscribe(&page.subscription));
        }
        if page.envelopes >= FULL_PAGE && page.number < MAX_PAGES {
            // The oldest second is asked for again, as the cut may have fallen within it.
            let until = if page.until == Some(page.oldest) { page.oldest.saturating_sub(1) } else { page.oldest };
            self.ask(id, game, page.number + 1, Some(until), now);
        } else {
            self.has_listed = true;
            self.is_repairing = true;
            self.listing = Attempts::default();
            game.presence.reconnect();
        }
    }

    fn ask(&mut self, id: LiveId, game: &Game, number: u32, until: Option<u64>, now: u64) -> String {
        self.subscriptions_made += 1;
        let subscription = format!("{id:x}-{}", self.subscriptions_made);
        self.outbox.push(frames::subscribe(&subscription, game.room.topic, &self.players, until));
        let oldest = u64::MAX;
        self.page =
            Some(Page { subscription: subscription.clone(), number, until, envelopes: 0, oldest, heard_at: now });
        subscription
    }
}
