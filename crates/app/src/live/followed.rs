//! The games that the live module has open.

use std::rc::Rc;

use baghchal::Side;
use baghchal_live::{LiveId, Player, Problem, Report, Request, Role, Stage};

use super::rounds::rounds;
use super::saved::SavedLive;
use crate::games::Match;

#[derive(Clone, Default)]
pub struct Lives {
    pub games: Vec<Followed>,
    /// Why the module cannot be asked anything: there is no relay, or it could not be fetched.
    pub obstacle: Option<Problem>,
    /// They wait until the saved games have been resumed, so that a player who opens their link again keeps their seat.
    pub(crate) requests: Vec<Request>,
}

#[derive(Clone)]
pub struct Followed {
    /// All that the module has been given or has reported, so that it can be saved whole again.
    pub(crate) saved: Rc<SavedLive>,
    /// Until the first one comes, it stands for a game that is being looked for.
    pub report: Rc<Report>,
    /// When the report came.
    pub heard_at: u64,
    pub rounds: Vec<Rc<Match>>,
    /// Whether the other player has been told that it is on the screen.
    pub(crate) is_attended: bool,
    /// Whether it has ended while it was not on the screen.
    pub(crate) is_unseen: bool,
    /// Whether the present round is in the archive. An old backup can bring it back unfinished all the same.
    pub(crate) is_archived: bool,
}

impl Lives {
    pub fn are_possible(&self) -> bool {
        self.obstacle != Some(Problem::NoRelays)
    }

    pub fn get(&self, id: LiveId) -> Option<&Followed> {
        self.games.iter().find(|game| game.report.id == id)
    }

    pub(crate) fn entry(&mut self, id: LiveId) -> &mut Followed {
        let index = self.games.iter().position(|game| game.report.id == id).unwrap_or_else(|| {
            self.games.push(Followed {
                saved: SavedLive { id, entries: Vec::new() }.into(),
                report: Report { id, ..Report::default() }.into(),
                heard_at: 0,
                rounds: Vec::new(),
                is_attended: false,
                is_unseen: false,
                is_archived: false,
            });
            self.games.len() - 1
        });
        &mut self.games[index]
    }

    /// Has the module fetched again, if that has failed.
    pub(crate) fn retry(&mut self) {
        if self.obstacle.take_if(|problem| *problem == Problem::NotLoaded).is_some() {
            self.games.clear();
        }
    }

    /// What the home screen lists: first the games in which the player is wanted.
    pub fn listed(&self) -> impl Iterator<Item = &Followed> {
        let games = self.games.iter().filter(|game| !game.is_withdrawn());
        games.clone().filter(|game| game.wants_player()).chain(games.filter(|game| !game.wants_player()))
    }
}

impl Followed {
    pub(crate) fn take(&mut self, report: Report, now: u64) {
        let was_over = self.is_over();
        let was_known = self.heard_at > 0;
        self.rounds = rounds(&report, now);
        self.report = report.into();
        self.heard_at = now;
        self.is_unseen |= was_known && !was_over && self.is_over() && !self.is_withdrawn();
    }

    /// Whether the player has withdrawn their own invitation.
    fn is_withdrawn(&self) -> bool {
        (self.report.stage, self.report.role) == (Stage::Cancelled, Role::Host)
    }

    /// The present round.
    pub fn game(&self) -> Option<&Rc<Match>> {
        self.rounds.last()
    }

    pub fn is_over(&self) -> bool {
        self.report.stage == Stage::Cancelled || self.game().is_some_and(|game| game.is_over())
    }

    pub fn wants_player(&self) -> bool {
        self.report.can_move || (self.report.role != Role::Watcher && self.report.far.offer.is_some())
    }

    /// Whether leaving it for good would let nobody down.
    pub fn can_be_removed(&self) -> bool {
        let is_done = if self.is_over() { self.report.unsent == 0 } else { self.is_archived };
        !self.report.is_settled && (is_done || matches!(self.report.role, Role::Watcher | Role::Provisional))
    }

    pub fn player(&self, side: Side) -> &Player {
        let is_near = self.report.rounds.last().is_some_and(|round| round.near_side == side);
        if is_near { &self.report.near } else { &self.report.far }
    }
}
