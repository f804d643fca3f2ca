//! Keeps the live module and the saved live games in step.

use std::mem;
use std::rc::Rc;

use baghchal_live::{Act, LiveId, Problem, Reply, Report, Request, Stage};

use super::rounds::round_id;
use crate::context::Context;
use crate::effect::Effect;
use crate::games::{GameId, Match};
use crate::notice::Notice;
use crate::storage::{Item, Key};

/// More than any match has. Ids are so far apart that no other game's fall among a match's.
const MOST_ROUNDS: u64 = 1000;

/// What is saved when the player deletes a round, which its match would otherwise archive again.
pub fn deleted_token(round: GameId) -> String {
    format!("deleted {round}")
}

/// What the open screen hears of a reply from the live module.
#[derive(Clone, Copy)]
pub enum LiveNews {
    Report {
        id: LiveId,
        /// Whether it answers a request to host or to open a link.
        is_opening: bool,
        /// Whether the game has just come to need the player.
        calls_player: bool,
        has_just_ended: bool,
    },
    /// What is saved of this game cannot be read.
    Unreadable(LiveId),
    Problem(Problem),
}

impl Context {
    pub(crate) fn take_live_reply(&mut self, reply: Reply) -> Option<LiveNews> {
        match reply {
            Reply::Report(report) => self.take_report(*report),
            // The player's tap met a game that had just changed.
            Reply::Problem(Problem::NotNow) => None,
            // Only the club's page enters a room, and it takes these replies itself.
            Reply::Room(_) => None,
            Reply::Problem(Problem::NotLoaded) => {
                self.live_games.obstacle = Some(Problem::NotLoaded);
                None
            }
            Reply::Problem(Problem::DamagedSave(id)) => {
                self.saved.mark_unreadable(&Key::Live(id));
                Some(LiveNews::Unreadable(id))
            }
            Reply::Problem(problem) => Some(LiveNews::Problem(problem)),
        }
    }

    /// Gives notice of what has happened to a live game that is not on the screen.
    pub(crate) fn tell_of_live(&mut self, news: LiveNews) {
        match news {
            LiveNews::Report { id, has_just_ended: true, .. } => self.notify(Notice::LiveEnded(id)),
            LiveNews::Report { id, calls_player: true, .. } => self.notify(Notice::FriendWaits(id)),
            LiveNews::Report { .. } => {}
            LiveNews::Unreadable(_) => self.tell_of_unreadable(),
            LiveNews::Problem(problem) => self.notify(Notice::Live(problem)),
        }
    }

    /// The latest round of a live game that is in the archive.
    pub(crate) fn archived_round(&self, id: LiveId) -> Option<Rc<Match>> {
        let later_by = |round: &Match| round.id.wrapping_sub(round_id(id, 0));
        let rounds = self.saved.games().filter(|game| game.is_live && later_by(game) < MOST_ROUNDS);
        rounds.max_by_key(|round| later_by(round)).cloned()
    }

    pub(crate) fn stop_watching(&mut self, id: LiveId) {
        self.live_games.entry(id).is_unseen = false;
        self.saved.remove(Key::Live(id));
    }

    /// What the module must be asked after a message: to resume what is saved, to close what is no
    /// longer wanted, and then what the player has asked for.
    pub(crate) fn live_requests(
        &mut self,
        shown: Option<LiveId>,
        behind: Option<LiveId>,
    ) -> Vec<Request> {
        let mut requests = Vec::new();
        for stored in self.saved.live_games() {
            let game = self.live_games.entry(stored.id);
            if stored.entries.len() > game.saved.entries.len() {
                game.saved = game.saved.with(&stored.entries).into();
                requests.push(Request::Resume(stored.id, stored.entries.clone()));
            }
        }
        self.live_games.games.retain_mut(|game| {
            let id = game.report.id;
            if shown == Some(id) {
                game.is_unseen = false;
            }
            let is_open = shown.or(behind) == Some(id);
            if !is_open && !game.is_unseen && self.saved.live_game(id).is_none() {
                requests.push(Request::Act(id, Act::Close));
                return false;
            }
            // A player who is reviewing the game is still there to be offered a rematch.
            let is_attended = is_open && !self.is_hidden;
            if game.is_attended != is_attended {
                game.is_attended = is_attended;
                requests.push(Request::Act(id, Act::Attend(is_attended)));
            }
            true
        });
        requests.append(&mut self.live_games.requests);
        if self.live_games.obstacle.is_some() {
            return Vec::new();
        }
        requests
    }

    fn take_report(&mut self, mut report: Report) -> Option<LiveNews> {
        let Report { id, is_opening, is_settled, .. } = report;
        // A report that is not for an open game has crossed the request to close it.
        if !is_opening && self.live_games.get(id).is_none() {
            return None;
        }
        let entries = mem::take(&mut report.saved);
        let game = self.live_games.entry(id);
        let earlier = game.clone();
        if !entries.is_empty() {
            game.saved = game.saved.with(&entries).into();
        }
        game.take(report, self.now.ms);
        let game = game.clone();

        for (index, round) in game.rounds.iter().enumerate() {
            self.archive_round(round, earlier.rounds.get(index));
        }
        let is_archived = game.game().is_some_and(|round| self.saved.game(round.id).is_some());
        self.live_games.entry(id).is_archived = is_archived;
        // A finished game that is reloaded has nothing to save until a relay shows that it goes on.
        let is_only_archived =
            game.report.stage == Stage::Looking && self.archived_round(id).is_some();
        if is_settled {
            self.saved.remove(Key::Live(id));
        } else if !is_only_archived && (!entries.is_empty() || earlier.report.is_settled) {
            self.saved.merge(Item::Live(game.saved.as_ref().clone()));
        }

        let was_known = earlier.heard_at > 0;
        let calls_player = was_known && !earlier.wants_player() && game.wants_player();
        let has_just_ended = was_known
            && !earlier.is_over()
            && game.is_over()
            && game.report.stage == Stage::Playing;
        if self.is_hidden && (calls_player || has_just_ended) {
            self.effects.push(Effect::Chime);
        }
        Some(LiveNews::Report { id, is_opening, calls_player, has_just_ended })
    }

    /// `earlier` is the round as the report before gave it.
    fn archive_round(&mut self, round: &Match, earlier: Option<&Rc<Match>>) {
        let was_reported =
            |game: &Match| earlier.is_some_and(|earlier| earlier.has_same_play(game));
        if was_reported(round) || self.saved.is_done(&deleted_token(round.id)) {
            return;
        }
        // Only a race may change an archived round. An old backup, or a watcher's view, must not.
        let stored = self.saved.game(round.id);
        if stored.is_some_and(|stored| !was_reported(stored)) {
            return;
        }
        if round.is_over() {
            self.keep(round.clone());
        } else if stored.is_some() {
            self.saved.remove(Key::Game(round.id));
        }
    }
}
