//! The one connection to a relay, which all open games and a room share.

use std::collections::BTreeMap;
use std::mem;

use baghchal_live::{Connection, LiveId};

use crate::backoff::Backoff;
use crate::crypto::Random;
use crate::game::Game;
use crate::manners::Manners;
use crate::note::Note;
use crate::refusal::Refusal;
use crate::room::Room;
use crate::room_presence::Beat;
use crate::session::Session;
use crate::time::{PATIENCE_MS, Time};

/// A connection that breaks sooner counts as a failure, and lengthens the wait before the next.
const STABLE_MS: u64 = 10_000;
/// Setting a connection up takes several round trips.
const OPENING_MS: u64 = 2 * PATIENCE_MS;

pub enum Order {
    Connect,
    Send(String),
    Disconnect,
}

#[derive(Default)]
pub struct Relay {
    socket: Socket,
    backoff: Backoff,
    manners: Manners,
    orders: Vec<Order>,
}

#[derive(Default)]
enum Socket {
    #[default]
    Closed,
    Opening {
        since: u64,
    },
    Open(Box<Session>),
}

impl Relay {
    pub fn opened(&mut self, now: u64) {
        self.socket = Socket::Open(Box::new(Session::new(now)));
    }

    pub fn closed(&mut self, now: u64) {
        if self.session().is_some_and(|session| now - session.opened_at > STABLE_MS) {
            self.backoff = Backoff::default();
        }
        self.backoff.fail(now);
        self.socket = Socket::Closed;
    }

    /// The device has woken, or found a network.
    pub fn wake(&mut self, now: u64) {
        self.backoff.skip_wait();
        self.probe(now);
    }

    pub fn probe(&mut self, now: u64) {
        if let Socket::Open(session) = &mut self.socket {
            session.probe(now);
        }
    }

    /// Returns whether there may be something to do.
    pub fn receive(
        &mut self,
        text: &str,
        games: &mut BTreeMap<LiveId, Game>,
        room: Option<&mut Room>,
        time: Time,
    ) -> bool {
        let Socket::Open(session) = &mut self.socket else { return false };
        session.receive(text, games, room, &mut self.manners, time)
    }

    /// Keeps the socket open exactly while there is a room, or games that the relay lets this
    /// client read.
    pub fn maintain(
        &mut self,
        games: &BTreeMap<LiveId, Game>,
        has_room: bool,
        has_stand_in: bool,
        now: u64,
    ) {
        let is_wanted = has_room || !games.is_empty() && !self.manners.listing.is_barred();
        match &mut self.socket {
            Socket::Closed if !is_wanted => self.backoff = Backoff::default(),
            Socket::Closed if self.backoff.is_due(now) => {
                self.socket = Socket::Opening { since: now };
                self.orders.push(Order::Connect);
            }
            Socket::Closed => {}
            _ if !is_wanted => {
                self.hang_up(now);
                self.backoff = Backoff::default();
            }
            Socket::Opening { since } if now - *since > OPENING_MS => self.hang_up(now),
            Socket::Opening { .. } => {}
            Socket::Open(session) if session.is_dead(now) => self.hang_up(now),
            Socket::Open(session) => session.maintain(games, &mut self.manners, has_stand_in, now),
        }
    }

    pub fn may_publish(&self, has_stand_in: bool, now: u64) -> bool {
        self.manners.posting.allows(has_stand_in, now)
    }

    pub fn post(&mut self, id: LiveId, game: &mut Game, random: &mut Random, time: Time) {
        if let Socket::Open(session) = &mut self.socket {
            session.post(id, game, &mut self.manners, random, time);
        }
    }

    pub fn announce(
        &mut self,
        id: LiveId,
        game: &mut Game,
        note: Option<&Note>,
        random: &mut Random,
        time: Time,
    ) {
        if let Socket::Open(session) = &mut self.socket
            && !self.manners.bars_notes
        {
            session.announce(id, game, note, random, self.manners.date(time));
        }
    }

    pub fn publish_room(
        &mut self,
        room: &Room,
        beat: Option<&Beat>,
        random: &mut Random,
        time: Time,
    ) {
        let Socket::Open(session) = &mut self.socket else { return };
        session.room.maintain(room, &self.manners, random, time);
        if let Some(beat) = beat
            && session.room.has_listed()
            && let Some(envelope) = room.seal_beat(beat, random, self.manners.date(time))
        {
            session.room.send_beat(&envelope);
        }
    }

    pub fn leave_room(&mut self) {
        if let Socket::Open(session) = &mut self.socket {
            session.room.close();
        }
    }

    pub fn room_connection(&self) -> Connection {
        match self.session() {
            Some(session) => session.room.connection(),
            None if self.backoff.has_failed() => Connection::Offline,
            None => Connection::Connecting,
        }
    }

    pub fn room_words(&self) -> &str {
        self.session().map_or("", |session| session.room.relay_words())
    }

    /// If the relay has sent all that it has of the game and still answers: when that was last
    /// shown.
    pub fn checked_at(&self, game: &Game, now: u64) -> Option<u64> {
        let session = self.session()?;
        session.is_current(game, now).then_some(session.checked_at)
    }

    /// Whether the game can do without the other relays.
    pub fn works(&self, id: LiveId, now: u64) -> bool {
        self.connection(id) == Connection::Online && !self.manners.posting.is_resting(now)
    }

    pub fn is_slow(&self, now: u64) -> bool {
        self.manners.posting.is_slow(now)
    }

    /// What stands in this game's way.
    pub fn refusal(&self, id: LiveId) -> Option<&Refusal> {
        let Manners { listing, posting, .. } = &self.manners;
        if listing.is_barred() {
            return listing.refusal();
        }
        let feed = self.session()?.feed(id)?;
        let is_held_up = feed.is_held_up || posting.is_barred();
        listing.refusal().or(if is_held_up { posting.refusal() } else { None })
    }

    pub fn connection(&self, id: LiveId) -> Connection {
        if let Some(refusal) = self.refusal(id) {
            return refusal.connection();
        }
        match self.session().and_then(|session| session.feed(id)) {
            Some(feed) if feed.has_listed => Connection::Online,
            None if self.backoff.has_failed() => Connection::Offline,
            _ => Connection::Connecting,
        }
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        if let Socket::Open(session) = &mut self.socket {
            self.orders.extend(session.take_frames().into_iter().map(Order::Send));
        }
        mem::take(&mut self.orders)
    }

    fn session(&self) -> Option<&Session> {
        match &self.socket {
            Socket::Open(session) => Some(session),
            _ => None,
        }
    }

    fn hang_up(&mut self, now: u64) {
        self.closed(now);
        self.orders.push(Order::Disconnect);
    }
}
