//! The set of a game's events, within its limits.

use std::collections::{BTreeMap, BTreeSet};

use crate::event::{Action, Event, Id, Key};
use crate::limits::{MAX_ADMITTED, MAX_EVENTS, MAX_STRANGERS_EVENTS};

#[derive(Clone, Debug)]
pub struct Log {
    host: Key,
    admitted: BTreeSet<Key>,
    pub(crate) expected: Option<Key>,
    events: BTreeMap<Id, Event>,
    by_prev: BTreeMap<Id, BTreeSet<Id>>,
    by_author: BTreeMap<Key, BTreeSet<Id>>,
}

impl Log {
    pub(crate) fn new(host: Key) -> Self {
        let (admitted, events, by_prev, by_author) = Default::default();
        Self { host, admitted, expected: None, events, by_prev, by_author }
    }

    pub fn host(&self) -> Key {
        self.host
    }

    pub fn has_guest(&self) -> bool {
        !self.admitted.is_empty()
    }

    /// The host, and whomever the host has admitted.
    pub fn players(&self) -> impl Iterator<Item = Key> {
        [self.host].into_iter().chain(self.admitted.iter().copied())
    }

    pub fn has_events_by(&self, author: Key) -> bool {
        self.count(author) > 0
    }

    pub fn is_player(&self, key: Key) -> bool {
        key == self.host || self.admitted.contains(&key)
    }

    /// Whether this is the only guest that the game can have. A relay may send their events before
    /// the one in which the host admits them.
    pub fn is_expected(&self, key: Key) -> bool {
        self.expected == Some(key)
    }

    pub fn get(&self, id: Id) -> Option<&Event> {
        self.events.get(&id)
    }

    /// Each player has room of their own, so nobody's flood can crowd out another's moves.
    pub fn has_room_for(&self, author: Key) -> bool {
        if self.is_player(author) || self.is_expected(author) {
            return self.count(author) < MAX_EVENTS;
        }
        let players_events: usize = self.players().map(|player| self.count(player)).sum();
        self.events.len() - players_events < MAX_STRANGERS_EVENTS
    }

    /// Returns whether the event is new, and was taken.
    pub(crate) fn insert(&mut self, event: Event) -> bool {
        let author = event.body.author;
        if self.events.contains_key(&event.id) || !self.has_room_for(author) {
            return false;
        }
        if let Action::Admit { guest } = event.body.action {
            let has_room = self.admitted.len() < MAX_ADMITTED || self.admitted.contains(&guest);
            if author != self.host || guest == self.host || !has_room {
                return false;
            }
            self.admitted.insert(guest);
        }
        if let Some(prev) = event.body.prev {
            self.by_prev.entry(prev).or_default().insert(event.id);
        }
        self.by_author.entry(author).or_default().insert(event.id);
        self.events.insert(event.id, event);
        true
    }

    pub(crate) fn count(&self, author: Key) -> usize {
        self.by_author.get(&author).map_or(0, BTreeSet::len)
    }

    /// In the order of their ids, as is `after`.
    pub(crate) fn by(&self, author: Key) -> impl Iterator<Item = &Event> {
        self.by_author.get(&author).into_iter().flatten().map(|id| &self.events[id])
    }

    /// The events that name this one.
    pub(crate) fn after(&self, prev: Id) -> impl Iterator<Item = &Event> {
        self.by_prev.get(&prev).into_iter().flatten().map(|id| &self.events[id])
    }

    pub(crate) fn find(&self, prev: Id, author: Key, action: &Action) -> Option<&Event> {
        self.after(prev).find(|event| event.body.author == author && event.body.action == *action)
    }

    pub(crate) fn has(&self, prev: Id, author: Key, action: &Action) -> bool {
        self.find(prev, author, action).is_some()
    }
}
