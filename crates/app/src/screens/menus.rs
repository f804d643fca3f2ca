//! The screens that have no state of their own, since all that they show is saved.

use super::logic::ScreenLogic;
use super::view::ScreenView;
use crate::context::Context;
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
        // A game's tile already shows whose turn it is, so a report needs no notice.
        if !matches!(news, LiveNews::Report { .. }) {
            context.tell_of_live(news);
        }
        None
    }
}

#[derive(Clone)]
pub struct Progress;

impl Progress {
    pub(crate) fn open(context: &mut Context) -> Self {
        context.want_course();
        context.want_dailies();
        Self
    }
}

impl ScreenView for Progress {}

impl ScreenLogic for Progress {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Progress
    }
}
