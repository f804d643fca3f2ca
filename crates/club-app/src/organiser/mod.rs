//! The organiser's side of a room: it admits phones, tells each where it stands, and takes the
//! results from their games.

mod admission;
mod cards;
mod games;
mod saved;

use std::collections::BTreeMap;
use std::mem;
use std::rc::Rc;

use baghchal::Side;
use baghchal_club::{GameId, Revised};
use baghchal_live::{Activity, Clock, Fixture, Key, RoomReport};

use crate::room::Door;
use crate::state::Club;

pub use admission::Applicant;
pub use games::LiveBoard;
pub use saved::{Member, SavedRoom};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    OpenNew,
    /// Opens the room that was closed last, with its members.
    OpenAgain,
    Close,
    SetClock(Option<Clock>),
    SetAddress(String),
    /// Gives these applicants the places that they ask for.
    LetIn(Vec<Key>),
    TurnAway(Key),
}

#[derive(Clone, Default)]
pub struct Hosting {
    /// The present round's games that are on phones.
    pub fixtures: Rc<BTreeMap<GameId, Fixture>>,
    /// Those of them that have begun.
    pub boards: Rc<BTreeMap<GameId, LiveBoard>>,
    pub applicants: Vec<Applicant>,
    /// Whether the saved data or the members' posts have changed since they were last acted on.
    pub(crate) has_news: bool,
    watched: Rc<Vec<Fixture>>,
    wants_new_room: bool,
}

impl Hosting {
    /// Who has claimed each game on time, where the other phone has not agreed.
    pub fn claims(&self) -> BTreeMap<GameId, Side> {
        self.boards.iter().filter_map(|(&id, board)| Some((id, board.claimed_by?))).collect()
    }

    pub(crate) fn leave(&mut self) {
        *self = Self { wants_new_room: self.wants_new_room, ..Self::default() };
    }
}

impl Club {
    /// The room that this browser has open as its organiser.
    pub fn hosted(&self) -> Option<&Rc<SavedRoom>> {
        self.rooms.iter().filter(|room| *room.is_open.get()).max_by_key(|room| room.number)
    }

    /// The room that could be opened again.
    pub fn closed_room(&self) -> Option<&Rc<SavedRoom>> {
        self.rooms.iter().filter(|room| !room.is_open.get()).max_by_key(|room| room.number)
    }

    pub(crate) fn update_organiser(&mut self, message: Message) {
        match message {
            Message::OpenNew => {
                self.room.forget_failure();
                self.hosting.wants_new_room = self.hosted().is_none();
            }
            Message::OpenAgain => {
                self.change_room(self.closed_room().cloned(), |room| *room.is_open.revise() = true);
            }
            Message::Close => {
                self.change_room(self.hosted().cloned(), |room| *room.is_open.revise() = false);
            }
            // A game is known by its terms too, so a change would begin every game again.
            Message::SetClock(_) if !self.can_set_clock() => {}
            Message::SetClock(clock) => {
                self.change_room(self.hosted().cloned(), |room| *room.clock.revise() = clock);
            }
            Message::SetAddress(address) => self.change_room(self.hosted().cloned(), |room| {
                *room.address.get_or_insert_default().revise() = address;
            }),
            Message::LetIn(keys) => self.answer_applicants(&keys, true),
            Message::TurnAway(key) => self.answer_applicants(&[key], false),
        }
    }

    pub fn can_set_clock(&self) -> bool {
        self.contest.as_ref().is_none_or(|contest| contest.is_between_rounds())
    }

    pub(crate) fn keep_new_room(&mut self, report: &RoomReport) {
        let room = SavedRoom {
            key: report.key,
            seat: report.seat.clone(),
            number: self.rooms.iter().map(|room| room.number).max().unwrap_or(0) + 1,
            is_open: Revised::new(true),
            clock: Revised::new(self.closed_room().and_then(|room| room.clock())),
            members: BTreeMap::new(),
            turned_away: BTreeMap::new(),
            address: None,
        };
        self.hosting.wants_new_room = false;
        self.room.entered = Some(Door::Own(room.seat.clone()));
        self.keep_room(room);
    }

    pub(crate) fn settle_hosting(&mut self) {
        let door = match self.hosted() {
            Some(room) => Some(Door::Own(room.seat.clone())),
            None if self.hosting.wants_new_room => Some(Door::New),
            // The tab stays in a room that it has just closed, to tell the phones.
            None => self.room.entered.clone().filter(|door| self.is_own_room(door)),
        };
        self.enter(door);
        if self.room.report.is_none() || !mem::take(&mut self.hosting.has_news) {
            return;
        }
        self.room.is_closed = self.hosted().is_none();
        self.attend(if self.room.is_closed { None } else { Some(Activity::Busy) });
        let refused = self.admit_newcomers();
        self.watch_games();
        if self.room.is_closed {
            self.post_closure();
        } else {
            self.post_cards(refused);
        }
    }

    fn is_own_room(&self, door: &Door) -> bool {
        matches!(door, Door::Own(seat) if self.rooms.iter().any(|room| room.seat == *seat))
    }

    pub(crate) fn change_room(
        &mut self,
        room: Option<Rc<SavedRoom>>,
        change: impl FnOnce(&mut SavedRoom),
    ) {
        let Some(mut room) = room.map(Rc::unwrap_or_clone) else { return };
        change(&mut room);
        self.keep_room(room);
    }

    fn keep_room(&mut self, room: SavedRoom) {
        let item = self.rooms.put(room);
        self.keep(item);
    }
}
