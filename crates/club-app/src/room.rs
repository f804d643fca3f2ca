//! This tab's connection to a room, as its organiser or as a member.

use std::collections::BTreeMap;
use std::mem;
use std::rc::Rc;

use baghchal_app::club;
use baghchal_live::{Activity, Connection, Key, Problem, RoomReport, RoomRequest};

use crate::posts::{Card, Hello, Sign};
use crate::state::Club;

#[derive(Clone, Default)]
pub struct Room {
    /// The latest, without its posts.
    pub report: Option<Rc<RoomReport>>,
    /// Why the room could not be entered.
    pub problem: Option<Problem>,
    pub is_closed: bool,
    /// The organiser's posts, by the phone that each is about.
    pub(crate) cards: Rc<BTreeMap<Key, Card>>,
    pub(crate) hellos: Rc<BTreeMap<Key, Hello>>,
    /// What the live module was last asked to enter.
    pub(crate) entered: Option<Door>,
    /// What it was last told.
    posted: Rc<BTreeMap<String, String>>,
    activity: Option<Activity>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Door {
    New,
    /// The organiser's seat.
    Own(String),
    /// A link's token.
    Others(String),
}

impl Room {
    pub fn is_online(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.connection == Connection::Online)
    }

    /// What somebody is doing, if they are there.
    pub fn activity_of(&self, key: Key) -> Option<Activity> {
        self.report.as_ref()?.present.get(&key).copied()
    }

    pub(crate) fn fail(&mut self, problem: Problem) {
        self.problem = Some(problem);
        self.report = None;
    }

    pub(crate) fn forget_failure(&mut self) {
        if self.problem.is_some() {
            *self = Self::default();
        }
    }
}

impl Club {
    /// Enters a room, or with `None` leaves it, unless that has been done.
    pub(crate) fn enter(&mut self, door: Option<Door>) {
        if self.room.entered == door {
            return;
        }
        let request = match door.clone() {
            None => RoomRequest::Leave,
            Some(Door::New) => RoomRequest::Create,
            Some(Door::Own(token)) => RoomRequest::Enter { token, seats: Vec::new() },
            Some(Door::Others(token)) => {
                let seats = self.seats.iter().map(|saved| saved.seat.clone()).collect();
                RoomRequest::Enter { token, seats }
            }
        };
        self.room = Room { entered: door, ..Room::default() };
        self.hosting.leave();
        self.visit = Default::default();
        self.ask_room(request);
    }

    pub(crate) fn take_report(&mut self, mut report: RoomReport) {
        // A report may have crossed the request to enter another room.
        let is_wanted = match &self.room.entered {
            None => false,
            Some(Door::New) => report.key == report.organiser,
            Some(Door::Own(seat)) => report.seat == *seat,
            Some(Door::Others(token)) => report.token == *token || report.seat == *token,
        };
        if !is_wanted {
            return;
        }
        let was_online = self.room.is_online();
        self.hosting.has_news |= !report.posts.is_empty() || !was_online;
        for post in mem::take(&mut report.posts) {
            if post.author != report.organiser {
                if let Ok(hello) = serde_json::from_str(&post.text) {
                    Rc::make_mut(&mut self.room.hellos).insert(post.author, hello);
                }
            } else if let Ok(Sign { is_closed }) = serde_json::from_str(&post.text) {
                self.room.is_closed = is_closed;
            } else if let (Ok(key), Ok(card)) =
                (post.subject.parse(), serde_json::from_str(&post.text))
            {
                Rc::make_mut(&mut self.room.cards).insert(key, card);
            }
        }
        if self.room.entered == Some(Door::New) {
            self.keep_new_room(&report);
        }
        self.room.report = Some(report.into());
    }

    pub(crate) fn post(&mut self, posts: BTreeMap<String, String>) {
        if *self.room.posted != posts {
            self.room.posted = posts.clone().into();
            self.ask_room(RoomRequest::Post(posts));
        }
    }

    pub(crate) fn attend(&mut self, activity: Option<Activity>) {
        if self.room.activity != activity {
            self.room.activity = activity;
            self.ask_room(RoomRequest::Attend(activity));
        }
    }

    pub(crate) fn ask_room(&mut self, request: RoomRequest) {
        self.ask(club::Message::AskLive(request.pack()));
    }
}
