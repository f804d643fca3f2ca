//! The part of the state that outlasts a visit.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use baghchal::{Level, Position, Side};
use baghchal_live::LiveId;

use super::item::{Item, Key};
use super::settings::{Language, Setting, Settings};
use crate::club::ClubItem;
use crate::games::{GameId, Match, PlayerResult, Score};
use crate::insights::Digest;
use crate::learning::{Flashcard, Rated, RatedFor, Ratings};
use crate::live::SavedLive;
use crate::studies::Study;

/// Its collections are shared, so that the copy of the state that a view holds is cheap.
#[derive(Clone, Default)]
pub struct Saved {
    defaults: Settings,
    chosen: BTreeMap<&'static str, Setting>,
    name: Option<String>,
    games: Rc<BTreeMap<GameId, Rc<Match>>>,
    studies: Rc<BTreeMap<GameId, Rc<Study>>>,
    scores: Rc<BTreeMap<GameId, Score>>,
    done: Rc<BTreeSet<String>>,
    results: Rc<BTreeMap<RatedFor, Rated>>,
    flashcards: Rc<BTreeMap<String, Flashcard>>,
    live_games: Rc<BTreeMap<LiveId, SavedLive>>,
    flipped: Rc<BTreeSet<GameId>>,
    digests: Rc<BTreeMap<GameId, Digest>>,
    club_items: Rc<BTreeMap<String, Rc<ClubItem>>>,
    /// Values that cannot be read, by their names in storage.
    unreadable: Rc<BTreeMap<String, String>>,
    /// They are worked out from `results` when first needed.
    ratings: Rc<OnceCell<Ratings>>,
    /// What has changed since storage last asked.
    changes: BTreeSet<Key>,
}

impl Saved {
    /// Nothing saved. `defaults` are the settings that the device suggests.
    pub fn new(defaults: Settings) -> Self {
        Self { defaults, ..Self::default() }
    }

    pub fn settings(&self) -> Settings {
        let mut settings = self.chosen.values().copied().fold(self.defaults, Settings::with);
        settings.language = settings.visit_language.unwrap_or(settings.language);
        settings
    }

    /// Whether the player has made any choice for the setting of this kind.
    pub(super) fn has_chosen(&self, setting: Setting) -> bool {
        self.chosen.contains_key(setting.name())
    }

    /// Saves a choice that the player has just made.
    pub(crate) fn choose(&mut self, setting: Setting) {
        if let Setting::Language(_) = setting {
            self.defaults.visit_language = None;
        }
        self.put(Item::Setting(setting));
    }

    /// Changes the language, and leaves the player's own choice as it is saved.
    pub(crate) fn speak_for_visit(&mut self, language: Language) {
        self.defaults.visit_language = Some(language);
    }

    pub(crate) fn start_for_visit(&mut self, start: Position) {
        self.defaults.visit_start = start;
    }

    pub fn is_done(&self, token: &str) -> bool {
        self.done.contains(token)
    }

    /// The rest of each token that begins so.
    pub fn tokens<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        self.done.iter().filter_map(move |token| token.strip_prefix(prefix))
    }

    /// Empty unless the player has given one.
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    pub fn live_game(&self, id: LiveId) -> Option<&SavedLive> {
        self.live_games.get(&id)
    }

    pub fn live_games(&self) -> impl Iterator<Item = &SavedLive> {
        self.live_games.values()
    }

    pub(crate) fn result(&self, of: &RatedFor) -> Option<&Rated> {
        self.results.get(of)
    }

    /// The rated results, in no particular order.
    pub(crate) fn results(&self) -> impl Iterator<Item = &Rated> {
        self.results.values()
    }

    pub fn ratings(&self) -> &Ratings {
        self.ratings.get_or_init(|| Ratings::of(self.results().collect()))
    }

    pub fn flashcard(&self, fen: &str) -> Option<&Flashcard> {
        self.flashcards.get(fen)
    }

    pub(crate) fn flashcards(&self) -> impl Iterator<Item = &Flashcard> {
        self.flashcards.values()
    }

    pub fn game(&self, id: GameId) -> Option<&Rc<Match>> {
        self.games.get(&id)
    }

    /// In no particular order.
    pub fn games(&self) -> impl Iterator<Item = &Rc<Match>> {
        self.games.values().filter(|game| game.is_kept())
    }

    /// The latest first.
    pub fn unfinished(&self) -> Vec<Rc<Match>> {
        latest_first(self.games().filter(|game| !game.is_over()))
    }

    /// The finished games, the latest first.
    pub fn archive(&self) -> Vec<Rc<Match>> {
        latest_first(self.games().filter(|game| game.is_over()))
    }

    pub fn study(&self, id: GameId) -> Option<&Rc<Study>> {
        self.studies.get(&id)
    }

    /// In no particular order.
    pub fn studies(&self) -> impl Iterator<Item = &Rc<Study>> {
        self.studies.values()
    }

    pub(crate) fn is_flipped(&self, id: GameId) -> bool {
        self.flipped.contains(&id)
    }

    pub(crate) fn digest(&self, id: GameId) -> Option<&Digest> {
        self.digests.get(&id)
    }

    pub(crate) fn digest_count(&self) -> usize {
        self.digests.len()
    }

    /// By id. While nothing in it changes, it stays the same allocation.
    pub fn club_items(&self) -> &Rc<BTreeMap<String, Rc<ClubItem>>> {
        &self.club_items
    }

    /// The score that the game with this id shares with its copies.
    pub fn score(&self, original: GameId) -> Option<Score> {
        self.scores.get(&original).copied()
    }

    pub(crate) fn scores(&self) -> impl Iterator<Item = &Score> {
        self.scores.values()
    }

    pub fn count(&self, level: Level, side: Side, result: PlayerResult) -> usize {
        let is_counted =
            |score: &&Score| score.level == level && score.side == side && score.result == result;
        self.scores().filter(is_counted).count()
    }

    /// The values that cannot be read, by their names in storage.
    pub fn unreadable(&self) -> &BTreeMap<String, String> {
        &self.unreadable
    }

    /// In the order in which they are written.
    pub fn keys(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        keys.extend(self.chosen.keys().map(|&name| Key::Setting(name.into())));
        keys.extend(self.games().map(|game| Key::Game(game.id)));
        keys.extend(self.studies.keys().copied().map(Key::Study));
        keys.extend(self.scores.keys().copied().map(Key::Score));
        keys.extend(self.done.iter().cloned().map(Key::Done));
        keys.extend(self.results.keys().cloned().map(Key::Rated));
        keys.extend(self.flashcards.keys().cloned().map(Key::Flashcard));
        if self.name.is_some() {
            keys.push(Key::Name);
        }
        keys.extend(self.live_games.keys().copied().map(Key::Live));
        keys.extend(self.flipped.iter().copied().map(Key::Flipped));
        keys.extend(self.digests.keys().copied().map(Key::Digest));
        keys.extend(self.club_items.keys().cloned().map(Key::Club));
        keys.extend(self.unreadable.keys().cloned().map(Key::Unreadable));
        keys
    }

    pub fn item(&self, key: &Key) -> Option<Item> {
        Some(match key {
            Key::Game(id) => {
                let game = self.game(*id).filter(|game| game.is_kept())?;
                Item::Game(Match::clone(game).into())
            }
            Key::Study(id) => Item::Study(Study::clone(self.study(*id)?)),
            Key::Score(id) => Item::Score(self.score(*id)?),
            Key::Setting(name) => Item::Setting(*self.chosen.get(name.as_str())?),
            Key::Done(token) => Item::Done(self.done.get(token)?.clone()),
            Key::Rated(of) => Item::Rated(self.result(of)?.clone()),
            Key::Flashcard(fen) => Item::Flashcard(self.flashcard(fen)?.clone()),
            Key::Name => Item::Name(self.name.clone()?),
            Key::Live(id) => Item::Live(self.live_game(*id)?.clone()),
            Key::Flipped(id) => Item::Flipped(*self.flipped.get(id)?),
            Key::Digest(id) => Item::Digest(self.digest(*id)?.clone()),
            Key::Club(id) => Item::Club(ClubItem::clone(self.club_items.get(id)?)),
            Key::Unreadable(name) => {
                let value = self.unreadable.get(name)?.clone();
                Item::Unreadable { name: name.clone(), value }
            }
        })
    }

    /// Replaces whatever has the item's key, here and in storage.
    pub(crate) fn put(&mut self, item: Item) {
        self.changes.insert(item.key());
        self.take_in(item);
    }

    /// Removes an item, here and from storage.
    pub(crate) fn remove(&mut self, key: Key) {
        self.forget(&key);
        self.changes.insert(key);
    }

    /// As [`Self::put`], but storage is left as it is.
    pub(super) fn take_in(&mut self, item: Item) {
        match item {
            Item::Game(game) => _ = Rc::make_mut(&mut self.games).insert(game.id, game.into()),
            Item::Study(study) => {
                _ = Rc::make_mut(&mut self.studies).insert(study.id, study.into())
            }
            Item::Score(score) => _ = Rc::make_mut(&mut self.scores).insert(score.game, score),
            Item::Setting(setting) => _ = self.chosen.insert(setting.name(), setting),
            Item::Done(token) => _ = Rc::make_mut(&mut self.done).insert(token),
            Item::Rated(rated) => {
                Rc::make_mut(&mut self.results).insert(rated.of.clone(), rated);
                self.ratings = Rc::default();
            }
            Item::Flashcard(card) => {
                _ = Rc::make_mut(&mut self.flashcards).insert(card.fen.clone(), card)
            }
            Item::Name(name) => self.name = Some(name),
            Item::Live(live) => _ = Rc::make_mut(&mut self.live_games).insert(live.id, live),
            Item::Flipped(id) => _ = Rc::make_mut(&mut self.flipped).insert(id),
            Item::Digest(digest) => _ = Rc::make_mut(&mut self.digests).insert(digest.id, digest),
            Item::Club(item) => {
                _ = Rc::make_mut(&mut self.club_items).insert(item.id.clone(), item.into())
            }
            Item::Unreadable { name, value } => {
                _ = Rc::make_mut(&mut self.unreadable).insert(name, value)
            }
        }
    }

    /// As [`Self::remove`], but storage is left as it is.
    pub(super) fn forget(&mut self, key: &Key) {
        match key {
            Key::Game(id) => _ = Rc::make_mut(&mut self.games).remove(id),
            Key::Study(id) => _ = Rc::make_mut(&mut self.studies).remove(id),
            Key::Score(id) => _ = Rc::make_mut(&mut self.scores).remove(id),
            Key::Setting(name) => _ = self.chosen.remove(name.as_str()),
            Key::Done(token) => _ = Rc::make_mut(&mut self.done).remove(token),
            Key::Rated(of) => {
                Rc::make_mut(&mut self.results).remove(of);
                self.ratings = Rc::default();
            }
            Key::Flashcard(fen) => _ = Rc::make_mut(&mut self.flashcards).remove(fen),
            Key::Name => self.name = None,
            Key::Live(id) => _ = Rc::make_mut(&mut self.live_games).remove(id),
            Key::Flipped(id) => _ = Rc::make_mut(&mut self.flipped).remove(id),
            Key::Digest(id) => _ = Rc::make_mut(&mut self.digests).remove(id),
            Key::Club(id) => _ = Rc::make_mut(&mut self.club_items).remove(id),
            Key::Unreadable(name) => _ = Rc::make_mut(&mut self.unreadable).remove(name),
        }
    }

    /// Counts an item as unreadable that has proved so only in use. It stays in storage.
    pub(crate) fn mark_unreadable(&mut self, key: &Key) {
        let Some(item) = self.item(key) else { return };
        self.forget(key);
        let name = super::format::name_of(key);
        self.take_in(Item::Unreadable { name, value: super::format::encode(&item) });
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::new(self.defaults);
    }

    pub(super) fn take_changes(&mut self) -> BTreeSet<Key> {
        std::mem::take(&mut self.changes)
    }
}

pub(crate) fn latest_first<'a>(games: impl Iterator<Item = &'a Rc<Match>>) -> Vec<Rc<Match>> {
    let mut games: Vec<Rc<Match>> = games.cloned().collect();
    games.sort_by_key(|game| Reverse((game.recency(), game.id)));
    games
}
