//! Who plays, and on what terms.

use std::collections::BTreeSet;

use crate::event::{Action, Event, Id, Key};
use crate::history::History;
use crate::log::Log;
use crate::terms::Terms;

#[derive(Clone, Debug)]
pub enum Standing {
    /// Events that the others rest on have not arrived.
    Unknown,
    Inviting {
        id: Id,
        number: u32,
        terms: Terms,
    },
    Cancelled(Terms),
    /// The viewer has joined, and is not yet admitted. Only they see this line.
    Provisional(History),
    Admitted(History),
}

impl Standing {
    pub fn of(log: &Log, viewer: Option<Key>) -> Self {
        if log.has_guest() {
            return admitted_line(log).map_or(Self::Unknown, Self::Admitted);
        }
        let invitations = log.by(log.host()).filter_map(|event| match event.body.action {
            Action::Invite { number, terms } => Some((number, event.id, terms)),
            _ => None,
        });
        let Some((number, id, terms)) = invitations.max_by_key(|&(number, id, _)| (number, id))
        else {
            return Self::Unknown;
        };
        if log.by(log.host()).any(|event| event.body.action == Action::Cancel) {
            return Self::Cancelled(terms);
        }
        let own_join = joins(log, id).find(|join| Some(join.body.author) == viewer);
        own_join
            .and_then(|join| History::follow(log, join))
            .map_or(Self::Inviting { id, number, terms }, Self::Provisional)
    }

    pub fn history(&self) -> Option<&History> {
        match self {
            Self::Provisional(history) | Self::Admitted(history) => Some(history),
            _ => None,
        }
    }
}

pub fn joins(log: &Log, invitation: Id) -> impl Iterator<Item = &Event> {
    log.after(invitation)
        .filter(|event| event.body.action == Action::Join && event.body.author != log.host())
}

/// If two tabs of the host's have each admitted someone, the game that has gone further counts.
fn admitted_line(log: &Log) -> Option<History> {
    let admitted = log.by(log.host()).filter_map(|event| {
        let Action::Admit { guest } = event.body.action else { return None };
        log.get(event.body.prev?).filter(|join| join.body.author == guest).map(|join| join.id)
    });
    let joins: BTreeSet<Id> = admitted.collect();
    joins
        .into_iter()
        .filter_map(|id| History::follow(log, log.get(id)?))
        .max_by_key(|history| history.answers)
}
