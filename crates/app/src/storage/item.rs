//! The pieces that saved data is made of.

use baghchal_live::LiveId;
use serde::{Deserialize, Serialize};

use super::settings::Setting;
use crate::club::ClubItem;
use crate::games::{GameId, Match, Score};
use crate::insights::Digest;
use crate::learning::{Flashcard, Rated, RatedFor};
use crate::live::SavedLive;
use crate::studies::Study;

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
    #[serde(rename = "card")]
    Flashcard(Flashcard),
    /// The player's own name.
    Name(String),
    Live(SavedLive),
    /// The player has turned the board in this game or study.
    Flipped(GameId),
    Digest(Digest),
    Club(ClubItem),
    /// What storage holds under this name. It is damaged, or a later release wrote it.
    #[serde(skip)]
    Unreadable {
        name: String,
        value: String,
    },
}

/// Names an [`Item`]. Items are written in this order, so another tab hears of a game before its
/// score.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Setting(String),
    Game(GameId),
    Study(GameId),
    Score(GameId),
    Done(String),
    Rated(RatedFor),
    Flashcard(String),
    Name,
    Live(LiveId),
    Flipped(GameId),
    Digest(GameId),
    Club(String),
    Unreadable(String),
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
            Self::Flashcard(card) => Key::Flashcard(card.fen.clone()),
            Self::Name(_) => Key::Name,
            Self::Live(live) => Key::Live(live.id),
            Self::Flipped(id) => Key::Flipped(*id),
            Self::Digest(digest) => Key::Digest(digest.id),
            Self::Club(item) => Key::Club(item.id.clone()),
            Self::Unreadable { name, .. } => Key::Unreadable(name.clone()),
        }
    }
}
