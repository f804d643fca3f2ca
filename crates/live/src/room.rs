//! What the club's page and the live module say to each other about a room.
//!
//! To the module a room is a notice board. Each author has a latest post on each subject, and only
//! the club knows what the posts mean.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::event::Key;
use crate::fixture::Fixture;
use crate::report::{Connection, Problem, Reply, Round};
use crate::request::Request;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomRequest {
    /// Makes a room, and enters it as its organiser.
    Create,
    /// Enters the room of a link's token, and leaves any other. If one of the saved seats is in
    /// that room, it is taken again.
    Enter {
        token: String,
        seats: Vec<String>,
    },
    /// Replaces what this device has to say, by subject. Only the organiser has more than one.
    Post(BTreeMap<String, String>),
    /// Tells the others what the member is doing, or with `None` that they have gone.
    Attend(Option<Activity>),
    /// Replaces the games whose boards are reported.
    Watch(Vec<Fixture>),
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Free,
    Busy,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomReply {
    /// Comes whenever anything in it has changed.
    Report(RoomReport),
    /// A watched game has changed.
    Board(Board),
    /// The room could not be entered.
    Problem(Problem),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomReport {
    /// What the room's link holds.
    pub token: String,
    /// The same with this device's private key. It is to be stored at once.
    pub seat: String,
    pub key: Key,
    pub organiser: Key,
    /// It is `Online` only once a relay has sent all the posts that it has.
    pub connection: Connection,
    /// What a relay has said in refusing. May be empty.
    pub relay_words: String,
    /// Those that are new since the last report. Each replaces its author's last on its subject.
    pub posts: Vec<Post>,
    /// Everybody else who has lately been heard from.
    pub present: BTreeMap<Key, Activity>,
}

/// Its author's signature has been checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub author: Key,
    pub subject: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub fixture: Fixture,
    /// There is none until both players have come.
    pub round: Option<Round>,
    /// Both players' devices know the end.
    pub is_settled: bool,
}

impl RoomRequest {
    pub fn pack(&self) -> Request {
        Request::Room(postcard::to_allocvec(self).unwrap_or_default())
    }

    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

impl RoomReply {
    pub fn pack(&self) -> Reply {
        Reply::Room(postcard::to_allocvec(self).unwrap_or_default())
    }

    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
