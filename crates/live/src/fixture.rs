use serde::{Deserialize, Serialize};

use crate::event::{Action, Body, Key, Step};
use crate::report::Report;
use crate::request::Offer;
use crate::terms::{Clock, Terms};

/// A game between two members of a room. Its link follows from this and the room's secret, so the
/// players and the organiser each find it by themselves.
///
/// The names of the fields are part of the protocol, and of every saved game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    /// Tells it from the other games of the same two players.
    pub label: String,
    /// The goats are the host.
    pub goats: Key,
    pub tigers: Key,
    pub clock: Option<Clock>,
    /// It counts for no tournament, so it can be aborted, taken back and played again.
    pub is_friendly: bool,
}

impl Fixture {
    pub fn terms(&self) -> Terms {
        Terms { host_is_goats: true, clock: self.clock, ..Terms::default() }
    }

    /// Whether an event may be part of the game. Every device asks this, so neither player can seat
    /// a stand-in or change the terms.
    pub fn admits(&self, body: &Body) -> bool {
        if body.author != self.goats && body.author != self.tigers {
            return false;
        }
        match body.action {
            Action::Invite { terms, .. } => terms == self.terms(),
            Action::Join => body.author == self.tigers,
            Action::Admit { guest } => guest == self.tigers,
            Action::Cancel => false,
            // A player keeps the name that they have on the list.
            Action::Name { number, .. } => number == 0,
            Action::Offer(offer) | Action::Step(Step::Agree(offer)) => self.allows(offer),
            Action::Step(Step::Abort) => self.is_friendly,
            _ => true,
        }
    }

    /// Marks a report as this game's, and takes out of it what the game does not allow.
    pub fn restrict(&self, report: &mut Report) {
        report.can_offer.retain(|&offer| self.allows(offer));
        report.can_abort &= self.is_friendly;
        report.fixture = Some(self.clone());
    }

    fn allows(&self, offer: Offer) -> bool {
        self.is_friendly || offer == Offer::Draw
    }
}
