//! A member's side of a room: joining, challenges, and finding the games of a round.

mod challenges;
mod games;

use std::collections::BTreeMap;
use std::rc::Rc;

use baghchal_app::State;
use baghchal_club::name;
use baghchal_live::{Activity, Fixture, Key};
use serde::{Deserialize, Serialize};

use crate::place::Place;
use crate::posts::{Answer, Card, Challenge, Hello, Membership};
use crate::room::Door;
use crate::shelf::Document;
use crate::state::Club;

pub use challenges::{Neighbour, Status};

/// What a phone keeps of a room, from when a name is given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedSeat {
    pub key: Key,
    /// The token of the room's link.
    pub token: String,
    /// The same with the member's private key.
    pub(crate) seat: String,
    pub name: String,
    is_listed: bool,
    attempt: u32,
    /// In milliseconds since 1970.
    joined_at: u64,
}

impl Document for SavedSeat {
    const KIND: &str = "seat ";

    fn id(&self) -> String {
        format!("{}{}", Self::KIND, self.key)
    }

    fn merge(&mut self, other: &Self) -> bool {
        if other.joined_at > self.joined_at {
            self.clone_from(other);
        }
        true
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// `is_listed` says that the player of this name on the list is the one who asks.
    Join {
        name: String,
        is_listed: bool,
    },
    Challenge(Key),
    Withdraw,
    Answer {
        to: Key,
        is_yes: bool,
    },
    /// Opens the member's next game of the round.
    Play,
}

/// What a member's tab knows only until it is reloaded.
#[derive(Clone, Default)]
pub struct Visit {
    pub challenge: Option<Challenge>,
    /// Who has said no to the last challenge.
    pub declined_by: Option<Key>,
    answer: Option<Answer>,
    /// The game that was last opened without a tap, so that the member can leave it.
    opened: Option<Fixture>,
    /// The tournament and the round that the member's card last named.
    round: Option<(u32, usize)>,
    /// The games that have ended here, of which the organiser may not have heard yet.
    ended: Vec<Fixture>,
}

impl Club {
    /// The room that this browser has joined last.
    pub fn last_seat(&self) -> Option<&Rc<SavedSeat>> {
        self.seats.iter().max_by_key(|seat| seat.joined_at)
    }

    /// This member's seat in the room that is open.
    pub fn seat(&self) -> Option<&Rc<SavedSeat>> {
        let key = self.room.report.as_ref()?.key;
        self.seats.iter().find(|seat| seat.key == key)
    }

    /// The organiser's answer to the name that was last given.
    pub fn card(&self) -> Option<&Card> {
        let seat = self.seat()?;
        let is_outdated = |card: &Card| match card {
            Card::NameTaken { name } => *name != seat.name || seat.is_listed,
            Card::Asked { name } => *name != seat.name || !seat.is_listed,
            Card::TurnedAway { attempt } => *attempt != seat.attempt,
            _ => false,
        };
        self.room.cards.get(&seat.key).filter(|card| !is_outdated(card))
    }

    pub fn membership(&self) -> Option<&Membership> {
        if let Card::Member(membership) = self.card()? { Some(membership) } else { None }
    }

    pub(crate) fn update_member(&mut self, message: Message, now_ms: u64) {
        match message {
            Message::Join { name, is_listed } => self.join(&name, is_listed, now_ms),
            Message::Challenge(key) => self.challenge(key),
            Message::Withdraw => self.visit.challenge = None,
            Message::Answer { to, is_yes } => self.answer(to, is_yes),
            Message::Play => {
                if let Some(fixture) = self.next_fixture().cloned() {
                    self.play(fixture);
                }
            }
        }
    }

    pub(crate) fn settle_visit(&mut self, token: String, game: &State) {
        self.enter(Some(Door::Others(token)));
        let Some(seat) = self.seat().cloned() else { return };
        let is_in_room = Place::shown(game).is_some();
        self.settle_games(is_in_room, game);
        self.settle_challenges(is_in_room);

        let hello = Hello {
            name: seat.name.clone(),
            is_listed: seat.is_listed,
            attempt: seat.attempt,
            challenge: self.visit.challenge,
            answer: self.visit.answer,
        };
        self.post(BTreeMap::from([(String::new(), serde_json::json!(hello).to_string())]));
        // A challenge is seen only on the room's own screen.
        let activity = if is_in_room && self.is_free() { Activity::Free } else { Activity::Busy };
        self.attend(if game.context.is_hidden { None } else { Some(activity) });
    }

    fn join(&mut self, name: &str, is_listed: bool, joined_at: u64) {
        let Some(report) = self.room.report.clone() else { return };
        let name = match name::checked(name) {
            Ok(name) => name,
            Err(error) => return self.problem = Some(error),
        };
        let item = self.seats.put(SavedSeat {
            key: report.key,
            token: report.token.clone(),
            seat: report.seat.clone(),
            name,
            is_listed,
            attempt: self.seat().map_or(1, |seat| seat.attempt + 1),
            joined_at,
        });
        self.keep(item);
    }
}
