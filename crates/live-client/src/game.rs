//! One open game: its seat, with the keys, signatures and saved form around it.

use std::collections::{BTreeMap, BTreeSet};

use baghchal_live::{
    Act, Action, Draft, Event, Fixture, Id, Key, Mark, Moment, Problem, Role, Seat, Terms,
};

use self::reports::Reports;
use crate::channel::Channel;
use crate::crypto::{Random, Signer};
use crate::frames::Interest;
use crate::game_time::{GameTime, Offset};
use crate::link::Link;
use crate::presence::Presence;
use crate::saved::{Saved, SavedItem};

pub use self::envelopes::Arrival;

mod envelopes;
mod reports;

/// That keeps an envelope under 11 kB, and a usual one under 7.
pub const MAX_EVENTS_IN_ENVELOPE: usize = 12;

pub struct Game {
    pub channel: Channel,
    pub presence: Presence,
    pub time: GameTime,
    pub reports: Reports,
    /// Whether the page has it open. Otherwise it is only watched, for a room.
    pub is_open: bool,
    fixture: Option<Fixture>,
    /// Whether an event has come since the room's board was last reported.
    has_moved: bool,
    seat: Seat,
    signers: BTreeMap<Key, Signer>,
    /// Of every event in the seat.
    texts: BTreeMap<Id, String>,
    unsaved: BTreeSet<Id>,
    saved: Saved,
    saved_offset: Option<Offset>,
    interest: Interest,
    /// Names this page in its notes.
    page: u32,
    needs_update: bool,
    /// As of the last look at the game, like `needs_time`.
    role: Role,
    needs_time: bool,
}

impl Game {
    pub fn new(link: &Link, address: &str, random: &mut Random, now: u64) -> Option<Self> {
        let channel = Channel::new(link)?;
        let mut game = Self {
            presence: Presence::default(),
            time: GameTime::new(now),
            reports: Reports::new(&channel.link, address),
            is_open: false,
            fixture: None,
            has_moved: false,
            seat: Seat::new(link.host),
            signers: BTreeMap::new(),
            texts: BTreeMap::new(),
            unsaved: BTreeSet::new(),
            saved: Saved::default(),
            saved_offset: None,
            interest: Interest::default(),
            page: u32::from_le_bytes(random.bytes()),
            needs_update: false,
            role: Role::Watcher,
            needs_time: false,
            channel,
        };
        game.update_interest();
        Some(game)
    }

    pub fn invite(&mut self, terms: Terms, now: u64) {
        self.make(Draft::invitation(terms), now);
        self.time.restore(Offset::default());
    }

    /// Holds the game to its two players and its terms.
    pub fn fix(&mut self, fixture: Fixture) {
        self.saved.add(&SavedItem::Fixture(fixture.clone()));
        self.seat.expect_guest(fixture.tigers);
        self.fixture = Some(fixture);
        self.has_moved = true;
        self.update_interest();
    }

    pub fn has_invitation(&self) -> bool {
        self.seat.log().has_events_by(self.channel.link.host)
    }

    pub fn has_key(&self) -> bool {
        !self.signers.is_empty()
    }

    pub fn add_key(&mut self, signer: Signer) {
        self.saved.add(&SavedItem::Seat(
            Link { seat: Some(signer.clone()), ..self.channel.link }.token(),
        ));
        self.seat.add_key(signer.key());
        self.signers.insert(signer.key(), signer);
        self.update_interest();
    }

    pub fn set_name(&mut self, name: &str) {
        let name = self.seat.set_name(name);
        if !name.is_empty() {
            self.saved.add(&SavedItem::Name(name.into()));
        }
    }

    pub fn restore(&mut self, lines: &[String]) {
        let new_lines = lines.iter().filter(|line| self.saved.restore(line));
        let entries: Vec<SavedItem> = new_lines.filter_map(|line| SavedItem::parse(line)).collect();
        let mut events = Vec::new();
        for entry in entries {
            match entry {
                SavedItem::Seat(token) => {
                    if let Ok(Link { seat: Some(signer), .. }) = Link::from_token(&token) {
                        self.add_key(signer);
                    }
                }
                SavedItem::Name(name) => self.set_name(&name),
                SavedItem::Event(text) => {
                    events.extend(self.channel.read(&text).map(|event| (event, text)))
                }
                SavedItem::Mark(mark, ms) => self.seat.mark(mark, ms),
                SavedItem::Offset(offset) => self.time.restore(offset),
                SavedItem::Fixture(fixture) => self.fix(fixture),
            }
        }
        // The host's acceptance makes room for the guest's events.
        events.sort_by_key(|(event, _)| event.body.author != self.channel.link.host);
        for (event, text) in events {
            self.insert(event, text);
        }
        if self.seat.is_origin() {
            self.time.restore(Offset::default());
        }
        self.reports.is_due = true;
    }

    pub fn interest(&self) -> &Interest {
        &self.interest
    }

    /// Whether the key is another player's, or that of someone who asks for the seat.
    pub fn is_others(&self, key: Key) -> bool {
        key != self.channel.common_signer.key() && !self.signers.contains_key(&key)
    }

    /// Here and below, `checked_at` is `None` unless some relay is up to date.
    pub fn act(&mut self, act: &Act, now: u64, checked_at: Option<u64>) -> Result<(), Problem> {
        let draft = self.seat.view(self.moment(now, checked_at)).draft(act)?;
        if self.make(draft, now) { Ok(()) } else { Err(Problem::NotNow) }
    }

    /// Returns whether one more waits for a relay to show that it is still there.
    pub fn do_duties(&mut self, now: u64, checked_at: Option<u64>) -> bool {
        self.restart_time_if_forgotten(now, checked_at);
        loop {
            self.needs_time = self.seat.view(self.moment(now, checked_at)).needs_time();
            let view = self.seat.view(self.moment(now, checked_at));
            self.role = view.role();
            let needs_check = checked_at.is_some() && view.needs_check();
            if !view.duty().is_some_and(|draft| self.make(draft, now)) {
                return needs_check;
            }
        }
    }

    /// A finished game is not saved, so after a reload both players may have lost its time. No
    /// clock runs between rounds, which lets the host's serve for a rematch.
    fn restart_time_if_forgotten(&mut self, now: u64, checked_at: Option<u64>) {
        if self.time.offset().is_some() || checked_at.is_none() {
            return;
        }
        let view = self.seat.view(self.moment(now, checked_at));
        if view.role() == Role::Host && view.is_between_rounds() {
            self.time.restore(Offset::default());
        }
    }

    /// Signs an event. Returns whether there was room for it.
    fn make(&mut self, draft: Draft, now: u64) -> bool {
        let Some(signer) = self.signer() else { return false };
        let (event, text) = self.channel.sign(draft.by(signer.key()), signer);
        let id = event.id;
        let is_taken = self.insert(event, text);
        if is_taken {
            self.seat.mark(Mark::Made(id), now);
        }
        is_taken
    }

    pub fn is_unsent(&self, id: Id) -> bool {
        self.seat.is_unsent(id)
    }

    pub fn unsent(&self) -> impl Iterator<Item = Id> {
        self.seat.unsent()
    }

    /// The players' events, which every relay should have, each with whether it is this seat's own.
    pub fn publishable(&self) -> impl Iterator<Item = (Id, bool)> {
        let own = self.seat.key();
        let events = self.texts.keys().filter_map(|&id| self.seat.log().get(id));
        let authors =
            events.map(move |event| (event.id, event.body.author, Some(event.body.author) == own));
        authors
            .filter(|&(_, author, is_own)| is_own || self.seat.log().is_player(author))
            .map(|(id, _, own)| (id, own))
    }

    pub fn is_watching(&self) -> bool {
        self.role == Role::Watcher
    }

    fn moment(&self, now: u64, checked_at: Option<u64>) -> Moment {
        Moment {
            now,
            offset_ms: self.time.offset_ms(),
            is_comparing: self.needs_time && checked_at.is_some() && self.time.is_comparing(now),
            is_current: checked_at.is_some(),
            checked_at: checked_at.unwrap_or(0),
        }
    }

    fn signer(&self) -> Option<&Signer> {
        self.signers.get(&self.seat.key()?)
    }

    fn update_interest(&mut self) {
        let log = self.seat.log();
        let mut authors: Vec<Key> = match &self.fixture {
            Some(fixture) => vec![fixture.goats, fixture.tigers],
            None => log.players().collect(),
        };
        // Only a player answers watchers, and a room's boards are too many to list their keys.
        if self.fixture.is_none() || self.has_key() {
            authors.push(self.channel.common_signer.key());
        }
        let has_guest = log.has_guest() || self.fixture.is_some();
        self.interest = Interest { topic: self.channel.topic.to_string(), authors, has_guest };
    }

    fn insert(&mut self, event: Event, text: String) -> bool {
        if self.fixture.as_ref().is_some_and(|fixture| !fixture.admits(&event.body)) {
            return false;
        }
        let id = event.id;
        let is_admission = matches!(event.body.action, Action::Admit { .. });
        let is_taken = self.seat.insert(event);
        if is_admission {
            self.update_interest();
        }
        if is_taken {
            self.texts.insert(id, text);
            self.unsaved.insert(id);
            self.has_moved = true;
        }
        is_taken
    }

    /// A stranger's events are saved only once the host has admitted them.
    fn save(&mut self) {
        let log = self.seat.log();
        let is_kept = |id: &Id| {
            log.get(*id).is_some_and(|event| {
                log.is_player(event.body.author) || self.signers.contains_key(&event.body.author)
            })
        };
        for id in self.unsaved.extract_if(.., is_kept) {
            self.saved.add(&SavedItem::Event(self.texts[&id].clone()));
        }
        for (mark, ms) in self.seat.take_marks() {
            self.saved.add(&SavedItem::Mark(mark, ms));
        }
        if let Some(offset) = self.time.offset()
            && self.needs_time
            && self.saved_offset.replace(offset) != Some(offset)
        {
            self.saved.add(&SavedItem::Offset(offset));
        }
    }
}
