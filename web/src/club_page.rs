//! The root of the club's page, and what every view of the club is handed.

use std::ops::Deref;
use std::rc::Rc;

use baghchal_app::time::Time;
use baghchal_app::{Effect, State, Visit};
use baghchal_club_app::{Club, ClubApp, Message};
use yew::prelude::*;

use crate::effects::{Site, use_site};
use crate::page::Page;
use crate::runtime::{Program, use_runtime};
use crate::views::club::club_screens;

#[derive(Clone)]
pub struct ClubPage {
    pub game: Page,
    /// Where other devices find the site.
    pub site: Site,
    club: Rc<Club>,
    pub send: Callback<Message>,
}

/// The properties of a view that needs nothing else.
#[derive(Properties, PartialEq)]
pub struct ClubProps {
    pub page: ClubPage,
}

impl ClubPage {
    /// The site's address for QR codes.
    pub fn address(&self) -> &str {
        let chosen = self.hosted().and_then(|room| room.address());
        let mut addresses = self.site.addresses.iter();
        addresses.find(|one| Some(one.as_str()) == chosen).unwrap_or(&self.site.addresses[0])
    }

    /// A handler that sends `message`.
    pub fn on<E: 'static>(&self, message: impl Into<Message>) -> Callback<E> {
        let message = message.into();
        self.send.reform(move |_| message.clone())
    }

    /// A callback that makes a message of its value.
    pub fn callback<T: 'static, M: Into<Message>>(
        &self,
        message: impl Fn(T) -> M + 'static,
    ) -> Callback<T> {
        self.send.reform(move |value| message(value).into())
    }
}

impl Deref for ClubPage {
    type Target = Club;

    fn deref(&self) -> &Club {
        &self.club
    }
}

impl PartialEq for ClubPage {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.site == other.site && Rc::ptr_eq(&self.club, &other.club)
    }
}

impl Program for ClubApp {
    type Message = Message;

    fn start(visit: Visit, now: Time) -> (Self, Vec<Effect>) {
        Self::start(visit, now)
    }

    fn update(&mut self, message: Message, now: Time) -> Vec<Effect> {
        self.update(message, now)
    }

    fn follow_up(&mut self) -> Option<Message> {
        self.follow_up()
    }

    fn state(&self) -> &Rc<State> {
        self.game()
    }
}

#[component]
pub fn Root() -> Html {
    let runtime = use_runtime::<ClubApp>();
    let site = use_site();
    let club = runtime.program().club().clone();
    // With the same callback at every drawing, a view whose data has not changed is left alone.
    let send = use_memo((), |()| runtime.sender());
    club_screens(&ClubPage { game: runtime.page(), site, club, send: Callback::clone(&send) })
}
