//! The one connection to a relay, which all open games share.

use std::collections::BTreeMap;
use std::mem;

use baghchal_live::{Connection, LiveId};

use crate::backoff::Backoff;
use crate::crypto::Random;
use crate::feed::Feed;
use crate::frames::{self, Frame, PROBE, Refusal};
use crate::game::Game;
use crate::time::{PATIENCE_MS, Time};

/// A socket that died in a tunnel looks open, so a relay that is quiet for this long is probed.
const QUIET_MS: u64 = 20_000;
/// A connection that breaks sooner counts as a failure, and lengthens the wait before the next.
const STABLE_MS: u64 = 10_000;

pub enum Order {
    Connect,
    Send(String),
    Disconnect,
}

#[derive(Default)]
pub struct Relay {
    socket: Socket,
    backoff: Backoff,
    heard_at: u64,
    probed_at: Option<u64>,
    /// Empty unless the socket is open: after a break, the relay may have lost anything.
    feeds: BTreeMap<LiveId, Feed>,
    orders: Vec<Order>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Socket {
    #[default]
    Closed,
    Opening {
        since: u64,
    },
    Open {
        since: u64,
    },
}

impl Relay {
    pub fn opened(&mut self, now: u64) {
        self.socket = Socket::Open { since: now };
        self.heard_at = now;
    }

    pub fn closed(&mut self, now: u64) {
        if matches!(self.socket, Socket::Open { since } if now - since > STABLE_MS) {
            self.backoff = Backoff::default();
        }
        self.backoff.fail(now);
        self.socket = Socket::Closed;
        self.probed_at = None;
        self.feeds.clear();
    }

    /// The device has woken, or found a network.
    pub fn wake(&mut self, now: u64) {
        self.backoff.skip_wait();
        self.probe(now);
    }

    /// Returns whether there may be something to do. A history that is still arriving is worked through once, at its end.
    pub fn receive(&mut self, text: &str, games: &mut BTreeMap<LiveId, Game>, time: Time) -> bool {
        self.heard_at = time.ms;
        self.probed_at = None;
        let Some(frame) = Frame::parse(text) else { return false };
        if matches!(&frame, Frame::EndOfStored { subscription } if subscription == PROBE) {
            self.orders.push(Order::Send(frames::unsubscribe(PROBE)));
        }
        for (id, game) in games {
            if let Some(feed) = self.feeds.get_mut(id) {
                feed.receive(&frame, *id, game, time);
            }
        }
        !matches!(frame, Frame::Event { .. }) || !self.feeds.values().any(Feed::is_listing)
    }

    /// Keeps the socket open exactly while there are games, and a subscription for each.
    pub fn maintain(&mut self, games: &BTreeMap<LiveId, Game>, now: u64) {
        match self.socket {
            Socket::Closed if games.is_empty() => self.backoff = Backoff::default(),
            Socket::Closed if self.backoff.is_due(now) => {
                self.socket = Socket::Opening { since: now };
                self.orders.push(Order::Connect);
            }
            Socket::Closed => {}
            _ if games.is_empty() => *self = Self { orders: vec![Order::Disconnect], ..Self::default() },
            _ if self.is_dead(now) => {
                self.closed(now);
                self.orders.push(Order::Disconnect);
            }
            Socket::Opening { .. } => {}
            Socket::Open { .. } => self.maintain_feeds(games, now),
        }
    }

    pub fn publish(&mut self, id: LiveId, game: &Game, announcement: Option<&str>, random: &mut Random, time: Time) {
        let Some(feed) = self.feeds.get_mut(&id) else { return };
        feed.subscribe_if_due(id, game, time.ms);
        feed.publish_if_due(game, random, time);
        // A relay that is short of patience is left to spend it on moves.
        if feed.refusal().is_none() {
            feed.outbox.extend(announcement.map(String::from));
        }
        self.orders.extend(feed.outbox.drain(..).map(Order::Send));
    }

    pub fn is_current(&self, id: LiveId, now: u64) -> bool {
        now - self.heard_at <= QUIET_MS + PATIENCE_MS && self.feeds.get(&id).is_some_and(Feed::is_complete)
    }

    pub fn connection(&self, id: LiveId) -> Connection {
        match self.feeds.get(&id).map(|feed| (feed.refusal(), feed.has_listed())) {
            Some((Some(Refusal::RateLimited), _)) => Connection::RateLimited,
            Some((Some(Refusal::Other), _)) => Connection::Refused,
            Some((None, true)) => Connection::Online,
            None if self.backoff.has_failed() => Connection::Offline,
            _ => Connection::Connecting,
        }
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        mem::take(&mut self.orders)
    }

    fn is_dead(&self, now: u64) -> bool {
        let is_late = |since| now - since > PATIENCE_MS;
        match self.socket {
            // Setting a connection up takes several round trips.
            Socket::Opening { since } => now - since > 2 * PATIENCE_MS,
            _ => {
                self.probed_at.is_some_and(is_late)
                    || is_late(self.heard_at) && self.feeds.values().any(|feed| feed.is_overdue(now))
            }
        }
    }

    fn maintain_feeds(&mut self, games: &BTreeMap<LiveId, Game>, now: u64) {
        for (_, mut feed) in self.feeds.extract_if(.., |id, _| !games.contains_key(id)) {
            feed.unsubscribe();
            self.orders.extend(feed.outbox.into_iter().map(Order::Send));
        }
        for (&id, game) in games {
            let feed = self.feeds.entry(id).or_default();
            feed.give_up_waiting(now);
            feed.subscribe_if_due(id, game, now);
        }
        if now - self.heard_at > QUIET_MS {
            self.probe(now);
        }
    }

    fn probe(&mut self, now: u64) {
        if matches!(self.socket, Socket::Open { .. }) && self.probed_at.is_none() {
            self.probed_at = Some(now);
            self.orders.push(Order::Send(frames::probe()));
        }
    }
}
