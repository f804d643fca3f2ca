//! All that can happen to the club's page. Each part's own message converts into this with `into`.

use baghchal_app as game;

use crate::place::Place;
use crate::state::Dialog;
use crate::{desk, entry, member, organiser, people};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Game(game::Message),
    Go(Place),
    Open(Dialog),
    Entry(entry::Message),
    Desk(desk::Message),
    People(people::Message),
    Organiser(organiser::Message),
    Member(member::Message),
    /// Tries again to enter the room.
    Reconnect,
}

impl From<game::Message> for Message {
    fn from(message: game::Message) -> Self {
        Self::Game(message)
    }
}

impl From<entry::Message> for Message {
    fn from(message: entry::Message) -> Self {
        Self::Entry(message)
    }
}

impl From<desk::Message> for Message {
    fn from(message: desk::Message) -> Self {
        Self::Desk(message)
    }
}

impl From<people::Message> for Message {
    fn from(message: people::Message) -> Self {
        Self::People(message)
    }
}

impl From<organiser::Message> for Message {
    fn from(message: organiser::Message) -> Self {
        Self::Organiser(message)
    }
}

impl From<member::Message> for Message {
    fn from(message: member::Message) -> Self {
        Self::Member(message)
    }
}
