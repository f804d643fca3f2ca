//! A subscription on a connection. One asks for every open game, and another for a room.

use crate::frames::{self, Interest};
use crate::time::PATIENCE_MS;

/// A relay may cut its answer short without saying so. After one this long, it is asked for older
/// envelopes.
const FULL_PAGE: usize = 20;
const MAX_PAGES: u32 = 100;

#[derive(Default)]
pub struct Subscription {
    /// Of the stored envelopes that it asks for.
    kind: u16,
    /// Frames for the relay.
    pub outbox: Vec<String>,
    name: Option<String>,
    names_used: u32,
    /// The last one whose list has ended. What it passes on may still be on its way when it is
    /// replaced.
    passing_on: Option<String>,
    interests: Vec<Interest>,
    opened_at: u64,
    /// The answer that is on its way. Once there is none, all that the relay stores has come.
    page: Option<Page>,
}

struct Page {
    name: String,
    number: u32,
    until: Option<u64>,
    /// A relay cuts each filter's answer by itself, and games with a guest have a filter of their
    /// own.
    with_guest: Tally,
    without_guest: Tally,
    heard_at: u64,
}

#[derive(Default)]
struct Tally {
    envelopes: usize,
    oldest: Option<u64>,
}

impl Subscription {
    pub fn of_kind(kind: u16) -> Self {
        Self { kind, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        self.name.is_some()
    }

    pub fn is_for(&self, interests: &[Interest]) -> bool {
        self.name.is_some() && self.interests == interests
    }

    /// Whether all that the relay has of the game is here.
    pub fn has_listed(&self, interest: &Interest) -> bool {
        self.name.is_some() && self.page.is_none() && self.interests.contains(interest)
    }

    pub fn opened_at(&self) -> u64 {
        self.opened_at
    }

    pub fn is_listing(&self) -> bool {
        self.page.is_some()
    }

    /// Whether what comes under this name is stored, and not being passed on.
    pub fn is_listing_as(&self, name: &str) -> bool {
        self.page.as_ref().is_some_and(|page| page.name == name)
    }

    pub fn is_passing_on(&self, name: &str) -> bool {
        self.passing_on.as_deref() == Some(name)
    }

    pub fn owns(&self, name: &str) -> bool {
        self.name.as_deref() == Some(name) || self.is_listing_as(name)
    }

    pub fn is_overdue(&self, now: u64) -> bool {
        self.page.as_ref().is_some_and(|page| now - page.heard_at > PATIENCE_MS)
    }

    pub fn open(&mut self, interests: Vec<Interest>, now: u64) {
        self.close();
        self.interests = interests;
        self.opened_at = now;
        self.name = Some(self.ask(1, None, now));
    }

    pub fn close(&mut self) {
        if let Some(page) = self.page.take()
            && page.number > 1
        {
            self.outbox.push(frames::unsubscribe(&page.name));
        }
        self.outbox.extend(self.name.take().map(|name| frames::unsubscribe(&name)));
    }

    /// Counts a stored envelope.
    pub fn count(&mut self, topic: &str, created_at: u64, now: u64) {
        let Some(page) = &mut self.page else { return };
        let has_guest =
            self.interests.iter().any(|interest| interest.topic == topic && interest.has_guest);
        let tally = if has_guest { &mut page.with_guest } else { &mut page.without_guest };
        tally.envelopes += 1;
        tally.oldest = Some(tally.oldest.map_or(created_at, |oldest| oldest.min(created_at)));
        page.heard_at = now;
    }

    /// Takes the end of an answer, and returns whether the list is now whole.
    pub fn end_page(&mut self, name: &str, now: u64) -> bool {
        let Some(page) = self.page.take_if(|page| page.name == name) else { return false };
        if page.number > 1 {
            self.outbox.push(frames::unsubscribe(name));
        } else {
            self.passing_on = Some(page.name);
        }
        let full = [page.with_guest, page.without_guest]
            .into_iter()
            .filter(|tally| tally.envelopes >= FULL_PAGE);
        match full.filter_map(|tally| tally.oldest).max() {
            Some(oldest) if page.number < MAX_PAGES => {
                // The oldest second is asked for again, as the cut may have fallen within it.
                let until =
                    if page.until == Some(oldest) { oldest.saturating_sub(1) } else { oldest };
                self.ask(page.number + 1, Some(until), now);
                false
            }
            _ => true,
        }
    }

    fn ask(&mut self, number: u32, until: Option<u64>, now: u64) -> String {
        self.names_used += 1;
        let name = format!("{}-{}", self.kind, self.names_used);
        self.outbox.push(frames::subscribe(&name, self.kind, &self.interests, until));
        self.page = Some(Page {
            name: name.clone(),
            number,
            until,
            with_guest: Tally::default(),
            without_guest: Tally::default(),
            heard_at: now,
        });
        name
    }
}
