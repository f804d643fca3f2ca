//! Shares the connections out among many of the library's relays, over one database.
//!
//! Such a relay wakes each of its connections for every event, so its work grows with the square of
//! their number, and one that falls 1,024 events behind misses some unnoticed. So each shard has a
//! few connections, and hears of an event only if one of them follows that game.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Arc, Mutex, MutexGuard},
};

use nostr_relay_builder::{
    LocalRelay, RelayBuilder,
    builder::RateLimit,
    prelude::{Alphabet, Event, Filter, NostrDatabase, SingleLetterTag, Tag, TagKind},
};

use crate::limits::{EVENTS_IN_ANSWER, SUBSCRIPTIONS};

/// Fewer would cost memory, as an empty shard takes as much as two connections.
const PLACES_IN_SHARD: usize = 8;
const TOPIC_TAG: SingleLetterTag = SingleLetterTag::lowercase(Alphabet::T);

/// What a subscription may match.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Topic {
    Game(String),
    Anything,
}

impl Topic {
    pub fn all_in(filters: &[impl AsRef<Filter>]) -> BTreeSet<Self> {
        let mut topics = BTreeSet::new();
        for filter in filters {
            match filter.as_ref().generic_tags.get(&TOPIC_TAG) {
                Some(games) => topics.extend(games.iter().cloned().map(Self::Game)),
                None => _ = topics.insert(Self::Anything),
            }
        }
        topics
    }
}

pub struct Shards {
    database: Arc<dyn NostrDatabase>,
    state: Mutex<State>,
}

struct State {
    /// Each is made when its first place is taken.
    relays: Vec<LocalRelay>,
    free_places: BTreeSet<usize>,
    followers: HashMap<Topic, BTreeSet<usize>>,
}

impl Shards {
    pub fn new(database: Arc<dyn NostrDatabase>, places: usize) -> Self {
        let state = State {
            relays: Vec::new(),
            free_places: (0..places).collect(),
            followers: HashMap::new(),
        };
        Self { database, state: Mutex::new(state) }
    }

    /// A place for a connection and its shard's relay, unless all are taken.
    pub fn take_place(&self) -> Option<(Place<'_>, LocalRelay)> {
        let mut state = self.state();
        let number = state.free_places.pop_first()?;
        let shard = number / PLACES_IN_SHARD;
        if shard == state.relays.len() {
            state.relays.push(self.new_relay());
        }
        let relay = state.relays[shard].clone();
        Some((Place { shards: self, number, topics: BTreeSet::new() }, relay))
    }

    fn new_relay(&self) -> LocalRelay {
        let builder = RelayBuilder::default()
            .database(Arc::clone(&self.database))
            // The pace has been checked before a message gets here.
            .rate_limit(RateLimit { max_reqs: SUBSCRIPTIONS, notes_per_minute: u32::MAX })
            .default_filter_limit(EVENTS_IN_ANSWER)
            .max_filter_limit(EVENTS_IN_ANSWER);
        LocalRelay::new(builder)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("nothing panics while it holds the lock")
    }
}

/// One connection's place, which is free again when this is dropped.
pub struct Place<'a> {
    shards: &'a Shards,
    number: usize,
    topics: BTreeSet<Topic>,
}

impl Place<'_> {
    /// Replaces the topics that the connection follows.
    pub fn follow(&mut self, topics: BTreeSet<Topic>) {
        let followers = &mut self.shards.state().followers;
        for topic in self.topics.difference(&topics) {
            if let Some(places) = followers.get_mut(topic) {
                places.remove(&self.number);
                if places.is_empty() {
                    followers.remove(topic);
                }
            }
        }
        for topic in topics.difference(&self.topics) {
            followers.entry(topic.clone()).or_default().insert(self.number);
        }
        self.topics = topics;
    }

    /// Tells the other shards of an event that this place's has accepted. It is stored by now, so
    /// whoever starts to follow its game too late for this finds it in the database.
    pub fn announce(&self, event: &Event) {
        let tags = event.tags.filter(TagKind::SingleLetter(TOPIC_TAG));
        let games = tags.filter_map(Tag::content).map(|game| Topic::Game(game.into()));
        let state = self.shards.state();
        let mut shards = BTreeSet::new();
        for topic in games.chain([Topic::Anything]) {
            if let Some(places) = state.followers.get(&topic) {
                shards.extend(places.iter().map(|place| place / PLACES_IN_SHARD));
            }
        }
        shards.remove(&(self.number / PLACES_IN_SHARD));
        for shard in shards {
            state.relays[shard].notify_event(event.clone());
        }
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.follow(BTreeSet::new());
        self.shards.state().free_places.insert(self.number);
    }
}
