//! The games that the live module has open.

use std::rc::Rc;

use baghchal::Side;
use baghchal_live::{Ending, LiveId, Player, Problem, Report, Request, Role, Stage};

use super::rounds::rounds;
use super::saved::SavedLive;
use crate::games::Match;
use crate::storage::Saved;

#[derive(Clone, Default)]
pub struct LiveGames {
    pub games: Vec<LiveGame>,
    /// Why the module cannot be asked anything: there is no relay, or it could not be fetched.
    pub obstacle: Option<Problem>,
    /// They wait until the saved games have been resumed, so that a player who opens their link
    /// again keeps their seat.
    pub(super) requests: Vec<Request>,
}

#[derive(Clone)]
pub struct LiveGame {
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
    /// Whether the present round is in the archive. An old backup can bring it back unfinished all
    /// the same.
    pub(crate) is_archived: bool,
}

impl LiveGames {
    pub fn are_possible(&self) -> bool {
        self.obstacle != Some(Problem::NoRelays)
    }

    pub fn get(&self, id: LiveId) -> Option<&LiveGame> {
        self.games.iter().find(|game| game.report.id == id)
    }

    pub(crate) fn entry(&mut self, id: LiveId) -> &mut LiveGame {
        let index = self.games.iter().position(|game| game.report.id == id).unwrap_or_else(|| {
            self.games.push(LiveGame {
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

    pub(crate) fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Lets go of the games that are kept only until the player has seen their end.
    pub(crate) fn forget_unseen(&mut self) {
        for game in &mut self.games {
            game.is_unseen = false;
        }
    }

    /// Has the module fetched again, if that has failed.
    pub(crate) fn retry(&mut self) {
        if self.obstacle == Some(Problem::NotLoaded) {
            self.obstacle = None;
            self.games.clear();
        }
    }

    /// The games to list, first those in which the player is wanted.
    pub fn listed(&self) -> Vec<&LiveGame> {
        let mut games: Vec<&LiveGame> =
            self.games.iter().filter(|game| !game.is_withdrawn()).collect();
        games.sort_by_key(|game| !game.wants_player());
        games
    }

    /// An invitation that is still waiting, and that the player has not sent to anybody.
    pub(crate) fn unused_invitation(&self, saved: &Saved) -> Option<LiveId> {
        let is_waiting = |game: &&LiveGame| {
            let report = &game.report;
            report.role == Role::Host && report.stage == Stage::Waiting && report.fixture.is_none()
        };
        let mut waiting = self.games.iter().filter(is_waiting).map(|game| game.report.id);
        waiting.find(|&id| !saved.is_done(&sent_token(id)))
    }
}

impl LiveGame {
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
        self.report.stage == Stage::Cancelled && self.report.role == Role::Host
    }

    /// The present round, unless it was aborted.
    pub fn game(&self) -> Option<&Rc<Match>> {
        if self.is_aborted() { None } else { self.rounds.last() }
    }

    /// Whether the present round was called off, with no result.
    pub fn is_aborted(&self) -> bool {
        self.report.rounds.last().is_some_and(|round| round.ending == Some(Ending::Aborted))
    }

    /// Whether the player has put it aside, and nothing has happened in it since.
    pub fn is_aside(&self, saved: &Saved) -> bool {
        !self.is_over() && !self.wants_player() && saved.is_done(&self.aside_token())
    }

    /// What is saved when the game is put aside as it now stands.
    pub(crate) fn aside_token(&self) -> String {
        let moves: usize = self.report.rounds.iter().map(|round| round.moves.len()).sum();
        format!("aside {} {moves}", self.report.id)
    }

    pub(crate) fn has_running_clock(&self) -> bool {
        self.report.near.is_running || self.report.far.is_running
    }

    pub fn is_over(&self) -> bool {
        self.report.stage == Stage::Cancelled
            || self.is_aborted()
            || self.game().is_some_and(|game| game.is_over())
    }

    pub fn wants_player(&self) -> bool {
        self.report.can_move
            || (self.report.role != Role::Watcher && self.report.far.offer.is_some())
    }

    /// Whether leaving it for good would let nobody down.
    pub fn can_be_removed(&self) -> bool {
        let is_done = if self.is_over() { self.report.unsent == 0 } else { self.is_archived };
        let is_unseated = matches!(self.report.role, Role::Watcher | Role::Provisional);
        let is_missing = self.report.stage == Stage::Looking;
        // A room opens its game again for as long as it is still to be played.
        let is_unplayed_fixture = self.report.fixture.is_some() && self.rounds.is_empty();
        !self.report.is_settled && (is_done || is_unseated || is_missing || is_unplayed_fixture)
    }

    pub fn player(&self, side: Side) -> &Player {
        let is_near = self.report.rounds.last().is_some_and(|round| round.near_side == side);
        if is_near { &self.report.near } else { &self.report.far }
    }
}

/// What is saved once an invitation has been copied or shared.
pub(crate) fn sent_token(id: LiveId) -> String {
    format!("sent {id}")
}
