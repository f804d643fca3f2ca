//! Version 2 of the saved data: a key for each item, with the item as JSON.

use crate::json;
use crate::saved::{Item, Key};

pub const VERSION: &str = "2";
pub const VERSION_NAME: &str = "baghchal.version";
/// The first release deletes what it does not know under this prefix, so version 2 has another.
pub const VERSION_1_PREFIX: &str = "baghchal.";
/// `theme.js` knows this too.
const PREFIX: &str = "baghchal2.";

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
        Key::Card(fen) => format!("{PREFIX}card.{fen}"),
        Key::Name => format!("{PREFIX}player.name"),
        Key::Live(id) => format!("{PREFIX}live.{id}"),
    }
}

pub fn key_of(name: &str) -> Option<Key> {
    let key = match name.strip_prefix(PREFIX)?.split_once('.')? {
        ("game", id) => Key::Game(id.parse().ok()?),
        ("study", id) => Key::Study(id.parse().ok()?),
        ("score", id) => Key::Score(id.parse().ok()?),
        ("setting", name) => Key::Setting(name.into()),
        ("done", token) => Key::Done(token.into()),
        ("rated", of) => Key::Rated(of.into()),
        ("card", fen) => Key::Card(fen.into()),
        ("player", "name") => Key::Name,
        ("live", id) => Key::Live(id.parse().ok()?),
        _ => return None,
    };
    (name_of(&key) == name).then_some(key)
}

pub fn encode(item: &Item) -> String {
    json::write(item)
}

/// `None` if the value is damaged. A finished game's moves, and a study's, are checked only when it is opened.
pub fn decode(value: &str) -> Option<Item> {
    json::read(value).filter(|item| match item {
        Item::Game(game) => game.is_over() || game.is_sound(),
        Item::Card(card) => card.is_sound(),
        _ => true,
    })
}
