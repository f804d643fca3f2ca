//! Version 2 of the saved data: a key for each item, with the item as JSON.

use super::item::{Item, Key};
use super::version1;

pub const VERSION: &str = "2";
pub const VERSION_NAME: &str = "baghchal.version";
/// The first release deletes what it does not know under this prefix, so version 2 has another.
pub const VERSION_1_PREFIX: &str = "baghchal.";
/// `look.js` and `first-screen.js` know this too.
pub const PREFIX: &str = "baghchal2.";
/// Added to an item's name for as long as an unreadable value has that name.
pub const DETOUR: char = '~';

/// Whether a name in storage is the game's. Other pages on the same host share the storage.
pub fn is_own(name: &str) -> bool {
    name.starts_with(PREFIX) || name.starts_with(VERSION_1_PREFIX)
}

pub fn is_newer(version: &str) -> bool {
    version.trim_ascii().parse::<u64>().is_ok_and(|version| version > 2)
}

pub fn name_of(key: &Key) -> String {
    match key {
        Key::Game(id) => format!("{PREFIX}game.{id}"),
        Key::Study(id) => format!("{PREFIX}study.{id}"),
        Key::Score(id) => format!("{PREFIX}score.{id}"),
        Key::Setting(name) => format!("{PREFIX}setting.{name}"),
        Key::Done(token) => format!("{PREFIX}done.{token}"),
        Key::Rated(of) => format!("{PREFIX}rated.{of}"),
        Key::Flashcard(fen) => format!("{PREFIX}card.{fen}"),
        Key::Name => format!("{PREFIX}player.name"),
        Key::Live(id) => format!("{PREFIX}live.{id}"),
        Key::Flipped(id) => format!("{PREFIX}flipped.{id}"),
        Key::Digest(id) => format!("{PREFIX}digest.{id}"),
        Key::Club(id) => format!("{PREFIX}club.{id}"),
        Key::Unreadable(name) => name.clone(),
    }
}

pub fn key_of(name: &str) -> Option<Key> {
    let name = name.trim_end_matches(DETOUR);
    let key = match name.strip_prefix(PREFIX)?.split_once('.')? {
        ("game", id) => Key::Game(id.parse().ok()?),
        ("study", id) => Key::Study(id.parse().ok()?),
        ("score", id) => Key::Score(id.parse().ok()?),
        ("setting", name) => Key::Setting(name.into()),
        ("done", token) => Key::Done(token.into()),
        ("rated", of) => Key::Rated(of.parse().ok()?),
        ("card", fen) => Key::Flashcard(fen.into()),
        ("player", "name") => Key::Name,
        ("live", id) => Key::Live(id.parse().ok()?),
        ("flipped", id) => Key::Flipped(id.parse().ok()?),
        ("digest", id) => Key::Digest(id.parse().ok()?),
        ("club", id) => Key::Club(id.into()),
        _ => return None,
    };
    // An id such as `007` would be written back under another name.
    if name_of(&key) == name { Some(key) } else { None }
}

pub fn encode(item: &Item) -> String {
    if let Item::Unreadable { value, .. } = item {
        return value.clone();
    }
    serde_json::to_string(item).expect("an item has no map with keys that JSON cannot hold")
}

/// `None` unless all of the value can be used, down to a game's last move.
pub fn decode(value: &str) -> Option<Item> {
    let item = serde_json::from_str(value).ok()?;
    let is_sound = match &item {
        Item::Game(game) => game.is_sound(),
        Item::Study(study) => study.content().is_some(),
        Item::Flashcard(card) => card.is_sound(),
        _ => true,
    };
    if is_sound { Some(item) } else { None }
}

/// Reads what storage holds under a name of either version.
pub fn decode_at(name: &str, value: &str) -> Option<Item> {
    if let Some(key) = name.strip_prefix(VERSION_1_PREFIX) {
        return version1::decode(key, value);
    }
    decode(value).filter(|item| key_of(name) == Some(item.key()))
}
