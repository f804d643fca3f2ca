//! The screen that sums up the player's games.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::logic::ScreenLogic;
use super::view::ScreenView;
use crate::context::Context;
use crate::insights::Summary;
use crate::navigation::{Route, Snapshot};
use crate::storage::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    StartJudging,
    StopJudging,
}

#[derive(Clone)]
pub struct Insights {
    pub summary: Rc<Summary>,
    /// How many games and digests were saved when the summary was made.
    made_from: (usize, usize),
}

impl Insights {
    pub(crate) fn open(context: &mut Context) -> Self {
        context.start_judging();
        Self::sum_up(context)
    }

    pub(super) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        match message {
            Message::StartJudging => context.start_judging(),
            Message::StopJudging => context.stop_judging(),
        }
        None
    }

    fn sum_up(context: &Context) -> Self {
        Self { summary: Summary::of(context).into(), made_from: sources(context) }
    }
}

fn sources(context: &Context) -> (usize, usize) {
    (context.saved.games().count(), context.saved.digest_count())
}

impl ScreenView for Insights {}

impl ScreenLogic for Insights {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Insights
    }

    fn catch_up(&mut self, _: &BTreeMap<Key, Key>, context: &mut Context) -> bool {
        *self = Self::sum_up(context);
        true
    }

    fn settle(&mut self, context: &mut Context) {
        if self.made_from != sources(context) {
            *self = Self::sum_up(context);
        }
    }
}
