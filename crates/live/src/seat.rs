use std::collections::BTreeSet;
use std::mem;

use crate::event::{Action, Event, Id, Key, tidy_name};
use crate::log::Log;
use crate::marks::{Mark, Marks};
use crate::moment::Moment;
use crate::overturns::Overturns;
use crate::report::Report;
use crate::standing::Standing;
use crate::view::View;

/// One device's knowledge of a live game.
#[derive(Clone, Debug)]
pub struct Seat {
    log: Log,
    /// Two tabs that open a link at once make a key each, and a seat's link may come to a watcher.
    keys: BTreeSet<Key>,
    /// To give on joining.
    name: String,
    marks: Marks,
    overturns: Overturns,
    /// Worked out when it is needed, so that many events in a row cost one pass.
    standing: Option<Standing>,
}

impl Seat {
    pub fn new(host: Key) -> Self {
        Self {
            log: Log::new(host),
            keys: BTreeSet::new(),
            name: String::new(),
            marks: Marks::default(),
            overturns: Overturns::default(),
            standing: None,
        }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// Notes that this device can sign as `key`.
    pub fn add_key(&mut self, key: Key) {
        self.keys.insert(key);
        self.standing = None;
    }

    pub fn expect_guest(&mut self, key: Key) {
        self.log.expected = Some(key);
    }

    /// Returns the name as it will be given.
    pub fn set_name(&mut self, name: &str) -> &str {
        self.name = tidy_name(name);
        &self.name
    }

    /// The key to sign with: the one that has come furthest.
    pub fn key(&self) -> Option<Key> {
        self.keys.iter().copied().max_by_key(|&key| {
            (key == self.log.host(), self.log.is_player(key), self.log.count(key))
        })
    }

    /// Returns whether the event is new, and within the limits.
    pub fn insert(&mut self, event: Event) -> bool {
        let is_taken = self.log.insert(event);
        if is_taken {
            self.standing = None;
        }
        is_taken
    }

    pub fn mark(&mut self, mark: Mark, ms: u64) {
        self.marks.set(mark, ms);
    }

    /// Whether the game began on this device, whose clock is then the game's.
    pub fn is_origin(&self) -> bool {
        let mut events = self.log.by(self.log.host());
        events.any(|event| {
            matches!(event.body.action, Action::Invite { number: 0, .. })
                && self.marks.get(Mark::Made(event.id)).is_some()
        })
    }

    /// Notes that a relay has the event.
    pub fn note_delivery(&mut self, id: Id, now: u64) {
        if self.log.get(id).is_some_and(|event| self.keys.contains(&event.body.author)) {
            self.mark(Mark::Crossed(id), now);
        }
    }

    pub fn is_unsent(&self, id: Id) -> bool {
        let is_own = self.log.get(id).is_some_and(|event| self.keys.contains(&event.body.author));
        is_own && self.marks.get(Mark::Crossed(id)).is_none()
    }

    /// The player's own events that no relay is known to have taken.
    pub fn unsent(&self) -> impl Iterator<Item = Id> {
        let own = self.key().into_iter().flat_map(|key| self.log.by(key));
        own.map(|event| event.id).filter(|&id| self.marks.get(Mark::Crossed(id)).is_none())
    }

    /// The marks since the last call, to be saved.
    pub fn take_marks(&mut self) -> Vec<(Mark, u64)> {
        mem::take(&mut self.marks.unsaved)
    }

    /// Leaves the links, the connection, presence and what is saved to the caller.
    pub fn report(&mut self, moment: Moment) -> Report {
        let report = self.view(moment).report();
        let history = self.standing.as_ref().and_then(Standing::history);
        let overturned = history.and_then(|history| self.overturns.follow(&self.log, history));
        Report { overturned, ..report }
    }

    /// The game at this moment. Looking at it marks the last steps as seen.
    pub fn view(&mut self, moment: Moment) -> View<'_> {
        let key = self.key();
        let unsent = self.unsent().count() as u32;
        let standing = &*self.standing.get_or_insert_with(|| Standing::of(&self.log, key));
        if let Some(history) = standing.history().filter(|history| history.round.have_both_moved())
        {
            let contests = history.contested_claims(&self.log).map(|(_, contest)| contest);
            let last_steps = history.steps.iter().rev().take(2).filter_map(|&id| self.log.get(id));
            for event in contests.chain(last_steps).filter(|event| Some(event.body.author) != key) {
                self.marks.set(Mark::Crossed(event.id), moment.now);
            }
        }
        let view = View {
            log: &self.log,
            marks: &self.marks,
            standing,
            key,
            name: &self.name,
            unsent,
            moment,
        };
        // Someone whose provisional seat has gone to another sends nothing more.
        if view.player().is_some() { view } else { View { unsent: 0, ..view } }
    }
}
