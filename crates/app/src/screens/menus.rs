//! The screens that have no state of their own, since all that they show is saved.

use super::logic::ScreenLogic;
use super::view::ScreenView;
use crate::context::Context;
use crate::effect::Focus;
use crate::live::LiveNews;
use crate::navigation::{Route, Snapshot};

#[derive(Clone)]
pub struct Home;

impl Home {
    pub(crate) fn open(context: &mut Context) -> Self {
        context.want_dailies();
        Self
    }
}

impl ScreenView for Home {}

impl ScreenLogic for Home {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Home
    }

    fn hear_live(&mut self, news: LiveNews, context: &mut Context) -> Option<Route> {
        // A game's tile already shows whose turn it is, so only its end needs a notice.
        if !matches!(news, LiveNews::Report { has_just_ended: false, .. }) {
            context.tell_of_live(news);
        }
        None
    }
}

#[derive(Clone)]
pub struct Learn;

impl Learn {
    pub(crate) fn open(context: &mut Context) -> Self {
        context.want_course();
        context.want_dailies();
        Self
    }
}

impl ScreenView for Learn {}

impl ScreenLogic for Learn {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Learn
    }
}

#[derive(Clone)]
pub struct Trail;

impl Trail {
    pub(crate) fn open(context: &mut Context) -> Self {
        context.focus(Focus::NextOpponent);
        Self
    }
}

impl ScreenView for Trail {}

impl ScreenLogic for Trail {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Trail
    }
}

/// The club's page draws it, and knows what the name means.
#[derive(Clone)]
pub struct Club {
    pub place: String,
}

impl ScreenView for Club {}

impl ScreenLogic for Club {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Club(self.place.clone())
    }
}
