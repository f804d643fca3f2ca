//! Passes each message to the game's application or to the club, and then brings them into step.

use std::rc::Rc;

use baghchal_app as game;
use baghchal_app::navigation::{Route, take_part};
use baghchal_app::time::Time;
use baghchal_app::{App, Effect, State, Visit};
use baghchal_live::{Problem, Reply, RoomReply};
use baghchal_records::link_parts;

use crate::message::Message;
use crate::place::Place;
use crate::state::Club;

pub struct ClubApp {
    game: App,
    club: Rc<Club>,
}

impl ClubApp {
    pub fn start(mut visit: Visit, now: Time) -> (Self, Vec<Effect>) {
        let mut club = Club::new(visit.seed);
        visit.link = visit.link.and_then(|link| club.open_link(link));
        let (game, effects) = App::start(visit, now);
        club.read(&game.state().context.saved);
        (Self { game, club: club.into() }, effects)
    }

    pub fn game(&self) -> &Rc<State> {
        self.game.state()
    }

    pub fn club(&self) -> &Rc<Club> {
        &self.club
    }

    /// Once its effects have been carried out, [`Self::follow_up`] is to be asked until it has
    /// nothing more.
    pub fn update(&mut self, message: Message, now: Time) -> Vec<Effect> {
        let club = Rc::make_mut(&mut self.club);
        if !matches!(message, Message::Game(_)) {
            club.problem = None;
        }
        match message {
            Message::Game(message) => {
                let message = club.intercept(message);
                return message.map_or(Vec::new(), |message| self.game.update(message, now));
            }
            Message::Go(place) => club.go(&place),
            Message::Open(dialog) => club.open(dialog),
            Message::Entry(message) => club.update_entry(message, now),
            Message::Desk(message) => club.update_desk(message),
            Message::People(message) => club.update_people(message),
            Message::Organiser(message) => club.update_organiser(message),
            Message::Member(message) => club.update_member(message, now.ms),
            Message::Reconnect => club.room.forget_failure(),
        }
        Vec::new()
    }

    /// The next thing that the club wants of the game's application. They go one at a time, because
    /// storage must report on each write before the next.
    pub fn follow_up(&mut self) -> Option<Message> {
        let club = Rc::make_mut(&mut self.club);
        if club.outbox.is_empty() {
            club.settle(self.game.state());
        }
        club.outbox.pop_front().map(Message::Game)
    }
}

impl Club {
    /// Returns the message, unless it is for the club alone.
    fn intercept(&mut self, message: game::Message) -> Option<game::Message> {
        match message {
            game::Message::Relayed(Reply::Room(bytes)) => {
                match RoomReply::unpack(&bytes)? {
                    RoomReply::Report(report) => self.take_report(report),
                    RoomReply::Board(board) => self.take_board(board),
                    RoomReply::Problem(problem) => self.room.fail(problem),
                }
                None
            }
            game::Message::LinkOpened(link) => self.open_link(link).map(game::Message::LinkOpened),
            game::Message::Relayed(Reply::Problem(Problem::NotLoaded)) => {
                self.room.fail(Problem::NotLoaded);
                Some(message)
            }
            game::Message::PageShown(_) if self.room.problem == Some(Problem::NotLoaded) => {
                self.room.forget_failure();
                Some(message)
            }
            message => Some(message),
        }
    }

    /// Returns what is left of the link for the game to open.
    fn open_link(&mut self, link: String) -> Option<String> {
        let mut parts = link_parts(&link);
        let place = match take_part(&mut parts, "room") {
            Some(token) => Place::Room(token.to_ascii_lowercase()),
            None if take_part(&mut parts, "view").as_deref() == Some("projector") => {
                Place::Projector
            }
            None => return Some(link),
        };
        self.send(game::Message::Go(Route::Club(place.name())));
        if !parts.is_empty() {
            self.send(game::Message::LinkOpened(format!("#{}", parts.join("&"))));
        }
        None
    }
}
