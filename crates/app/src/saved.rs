//! The part of the state that outlasts a visit.

use std::{cell::OnceCell, cmp::Reverse, rc::Rc};

use baghchal::{Rung, Side};
use baghchal_live::LiveId;
use serde::{Deserialize, Serialize};

use crate::card::Card;
use crate::collections::{Map, Set, sorted};
use crate::games::{GameId, Keep, Match, PlayerResult, Score, merge};
use crate::live::SavedLive;
use crate::rating::{Rated, Rating};
use crate::settings::{Setting, Settings};
use crate::study::Study;

/// How many finished games are kept.
pub const ARCHIVE_LIMIT: usize = 1000;
/// Danger is shown by default until this many games have been finished.
const FIRST_GAMES: usize = 3;

/// A piece of saved data that stands or falls alone: one key in storage, and one line in a backup.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Item {
    Game(Box<Match>),
    Study(Study),
    Score(Score),
    Setting(Setting),
    /// Something done once, such as a puzzle solved or a warning given.
    Done(String),
    Rated(Rated),
    Card(Card),
    /// The player's own name.
    Name(String),
    Live(SavedLive),
}

/// Names an [`Item`]. Items are written in this order, so another tab hears of a game before its score.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    Setting(String),
    Game(GameId),
    Study(GameId),
    Score(GameId),
    Done(String),
    Rated(String),
    Card(String),
    Name,
    Live(LiveId),
}

impl Item {
    pub fn key(&self) -> Key {
        match self {
            Self::Game(game) => Key::Game(game.id),
            Self::Study(study) => Key::Study(study.id),
            Self::Score(score) => Key::Score(score.game),
            Self::Setting(setting) => Key::Setting(setting.name().into()),
            Self::Done(token) => Key::Done(token.clone()),
            Self::Rated(rated) => Key::Rated(rated.of.clone()),
            Self::Card(card) => Key::Card(card.fen.clone()),
            Self::Name(_) => Key::Name,
            Self::Live(live) => Key::Live(live.id),
        }
    }
}

/// Its collections are shared, so that the copy of the state that a view holds is cheap.
#[derive(Clone, Default)]
pub struct Saved {
    defaults: Settings,
    chosen: Vec<Setting>,
    games: Rc<Map<GameId, Rc<Match>>>,
    studies: Rc<Vec<Rc<Study>>>,
    scores: Rc<Map<GameId, Score>>,
    done: Rc<Set<String>>,
    /// The items of every other kind. One map for them all keeps the page's download small.
    notes: Rc<Map<Key, Rc<Item>>>,
    /// For games and for puzzles. They are worked out when first needed.
    ratings: OnceCell<Rc<[Rating; 2]>>,
    /// What has changed since storage last asked.
    changes: Set<Key>,
}

impl Saved {
    /// Nothing saved. `defaults` are the settings that the device suggests.
    pub fn new(defaults: Settings) -> Self {
        Self { defaults, ..Self::default() }
    }

    pub fn settings(&self) -> Settings {
        let finished = self.games.values().filter(|game| game.is_over()).take(FIRST_GAMES).count();
        let danger = finished.max(self.scores.len()) < FIRST_GAMES;
        self.chosen.iter().copied().fold(Settings { danger, ..self.defaults }, Settings::with)
    }

    pub fn has_chosen(&self, setting: Setting) -> bool {
        self.chosen.iter().any(|chosen| chosen.name() == setting.name())
    }

    pub fn is_done(&self, token: &str) -> bool {
        self.done.contains(token)
    }

    /// The rest of each token that begins so.
    pub fn tokens<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        self.done.iter().filter_map(move |token| token.strip_prefix(prefix))
    }

    pub fn puzzles_solved(&self) -> usize {
        self.tokens("puzzle ").count()
    }

    pub(crate) fn note(&self, key: &Key) -> Option<&Item> {
        self.notes.get(key).map(Rc::as_ref)
    }

    pub(crate) fn notes(&self) -> impl Iterator<Item = &Item> {
        self.notes.values().map(Rc::as_ref)
    }

    /// Empty unless the player has given one.
    pub fn name(&self) -> &str {
        if let Some(Item::Name(name)) = self.note(&Key::Name) { name } else { "" }
    }

    pub fn lives(&self) -> impl Iterator<Item = &SavedLive> {
        self.notes().filter_map(|item| if let Item::Live(live) = item { Some(live) } else { None })
    }

    /// The rated results, in no particular order.
    pub(crate) fn results(&self) -> impl Iterator<Item = &Rated> {
        self.notes().filter_map(|item| if let Item::Rated(rated) = item { Some(rated) } else { None })
    }

    pub fn rating(&self) -> &Rating {
        &self.ratings()[0]
    }

    pub fn puzzle_rating(&self) -> &Rating {
        &self.ratings()[1]
    }

    fn ratings(&self) -> &[Rating; 2] {
        let rating = |kind: &str| Rating::of(&mut self.results().filter(|rated| rated.of.starts_with(kind)));
        self.ratings.get_or_init(|| Rc::new([rating("game "), rating("puzzle ")]))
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

    pub fn study(&self, id: GameId) -> Option<&Study> {
        self.studies.iter().map(Rc::as_ref).find(|study| study.id == id)
    }

    /// The latest first.
    pub fn studies(&self) -> &[Rc<Study>] {
        &self.studies
    }

    /// The score that a game shares with its copies.
    pub fn score_of(&self, game: &Match) -> Option<Score> {
        self.scores.get(&game.original()).copied()
    }

    pub(crate) fn scores(&self) -> impl Iterator<Item = &Score> {
        self.scores.values()
    }

    pub fn count(&self, level: Rung, side: Side, result: PlayerResult) -> usize {
        self.scores.values().filter(|score| (score.level, score.side, score.result) == (level, side, result)).count()
    }

    pub fn keys(&self) -> Vec<Key> {
        let settings = self.chosen.iter().map(|setting| Key::Setting(setting.name().into()));
        let games = self.games().map(|game| Key::Game(game.id));
        let games = games.chain(self.studies.iter().map(|study| Key::Study(study.id)));
        let scores = self.scores.keys().copied().map(Key::Score);
        let done = self.done.iter().cloned().map(Key::Done);
        in_order(settings.chain(games).chain(scores).chain(done).chain(self.notes.keys().cloned()))
    }

    pub fn item(&self, key: &Key) -> Option<Item> {
        match key {
            Key::Game(id) => {
                self.game(*id).filter(|game| game.is_kept()).map(|game| Item::Game(Match::clone(game).into()))
            }
            Key::Study(id) => self.study(*id).cloned().map(Item::Study),
            Key::Score(id) => self.scores.get(id).copied().map(Item::Score),
            Key::Setting(name) => self.chosen.iter().find(|setting| setting.name() == name).copied().map(Item::Setting),
            Key::Done(token) => self.done.get(token).cloned().map(Item::Done),
            _ => self.note(key).cloned(),
        }
    }

    /// Replaces whatever has the item's key.
    pub(crate) fn put(&mut self, item: Item) {
        self.changes.insert(item.key());
        self.take_in(item);
    }

    /// As [`Self::put`], for an item that storage already holds.
    pub(crate) fn take_in(&mut self, item: Item) {
        match item {
            Item::Game(game) => _ = Rc::make_mut(&mut self.games).insert(game.id, game.into()),
            Item::Study(study) => {
                let studies = Rc::make_mut(&mut self.studies);
                studies.retain(|earlier| earlier.id != study.id);
                studies.insert(studies.partition_point(|other| other.changed_at > study.changed_at), study.into());
            }
            Item::Score(score) => _ = Rc::make_mut(&mut self.scores).insert(score.game, score),
            Item::Setting(setting) => {
                self.chosen.retain(|earlier| earlier.name() != setting.name());
                self.chosen.push(setting);
            }
            Item::Done(token) => _ = Rc::make_mut(&mut self.done).insert(token),
            note => {
                if matches!(note, Item::Rated(_)) {
                    self.ratings.take();
                }
                Rc::make_mut(&mut self.notes).insert(note.key(), note.into());
            }
        }
    }

    pub(crate) fn remove(&mut self, key: Key) {
        match &key {
            Key::Game(id) => _ = Rc::make_mut(&mut self.games).remove(id),
            Key::Study(id) => Rc::make_mut(&mut self.studies).retain(|study| study.id != *id),
            Key::Score(id) => _ = Rc::make_mut(&mut self.scores).remove(id),
            Key::Setting(name) => self.chosen.retain(|setting| setting.name() != name),
            Key::Done(token) => _ = Rc::make_mut(&mut self.done).remove(token),
            _ => {
                self.ratings.take();
                Rc::make_mut(&mut self.notes).remove(&key);
            }
        }
        self.changes.insert(key);
    }

    /// Adds an item and loses nothing that is here. Adding it twice is the same as once. Returns where it went.
    pub(crate) fn merge(&mut self, item: Item) -> Key {
        let key = item.key();
        let is_news = match &item {
            Item::Game(game) => match self.game(game.id).map_or(Keep::Theirs, |mine| merge(mine, game)) {
                Keep::Mine => false,
                Keep::Theirs => true,
                Keep::Both => return self.merge(Item::Game(game.set_aside().into())),
            },
            Item::Study(study) => match self.study(study.id).map_or(Keep::Theirs, |mine| mine.merge(study)) {
                Keep::Mine => false,
                Keep::Theirs => true,
                Keep::Both => return self.merge(Item::Study(study.set_aside())),
            },
            Item::Score(score) => self.scores.get(&score.game).is_none_or(|mine| mine.result < score.result),
            Item::Setting(_) | Item::Name(_) => true,
            Item::Live(live) => {
                let mine = if let Some(Item::Live(mine)) = self.note(&key) { &mine.entries[..] } else { &[] };
                self.put(Item::Live(live.with(mine)));
                return key;
            }
            Item::Done(token) => !self.is_done(token),
            Item::Rated(rated) => !matches!(self.note(&key), Some(Item::Rated(mine)) if mine <= rated),
            Item::Card(card) => !matches!(self.note(&key), Some(Item::Card(mine)) if !card.supersedes(mine)),
        };
        if is_news {
            self.put(item);
        }
        key
    }

    /// Makes the scores agree with the games that are here. A game and its copies have one score, their best.
    pub(crate) fn settle_scores(&mut self) {
        let mut earned: Map<GameId, Option<Score>> = Map::default();
        for game in self.games() {
            let best = earned.entry(game.original()).or_default();
            *best = best.iter().copied().chain(game.score()).max_by_key(|score| score.result);
        }
        for (id, best) in earned {
            // Only a loss is undone in place, and then its score goes with it.
            let is_reopened = self.game(id).is_some_and(|game| !game.is_over());
            match (best, self.scores.get(&id)) {
                (Some(score), _) => _ = self.merge(Item::Score(score)),
                (None, Some(score)) if score.result == PlayerResult::Loss && is_reopened => self.remove(Key::Score(id)),
                (None, _) => {}
            }
        }
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::new(self.defaults);
    }

    pub(crate) fn take_changes(&mut self) -> Set<Key> {
        std::mem::take(&mut self.changes)
    }
}

pub(crate) fn in_order(keys: impl Iterator<Item = Key>) -> Vec<Key> {
    sorted(keys)
}

pub(crate) fn latest_first<'a>(games: impl Iterator<Item = &'a Rc<Match>>) -> Vec<Rc<Match>> {
    let games: Vec<&Rc<Match>> = games.collect();
    let ranks = games.iter().enumerate().map(|(index, game)| (rank(game), index));
    sorted(ranks).into_iter().map(|(_, index)| games[index].clone()).collect()
}

fn rank(game: &Rc<Match>) -> Reverse<(u64, GameId)> {
    Reverse((game.recency(), game.id))
}
