//! Endgame practice: the player says what kind, and Master's worker finds a position to play.

use baghchal::{Level, Position, Side};
use baghchal_coach::endgames::{Aim, Difficulty, EndgameKind};

use super::logic::ScreenLogic;
use super::view::ScreenView;
use crate::context::Context;
use crate::effect::Announcement;
use crate::engines::{Job, News, Task, Ticket};
use crate::games::{Match, PlayerResult, Trial};
use crate::navigation::{Route, Snapshot};
use crate::storage::Saved;

const TOKEN: &str = "endgame ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Looks for a position of this kind, in place of the one that is shown.
    Find(EndgameKind),
    Play,
}

#[derive(Clone)]
pub struct Endgames {
    pub kind: EndgameKind,
    pub search: Search,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    Working(Ticket),
    Found(Position),
    NeedsData,
    Failed,
}

impl Endgames {
    pub const FIRST_KIND: EndgameKind =
        EndgameKind { side: Side::Goats, aim: Aim::Win, difficulty: Difficulty::Easy };

    pub(crate) fn open(kind: EndgameKind, context: &mut Context) -> Self {
        Self { kind, search: Search::Working(context.new_ticket()) }
    }

    pub(super) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        match (message, self.search) {
            (Message::Find(kind), _) => *self = Self::open(kind, context),
            (Message::Play, Search::Found(start)) => {
                return Some(context.start_trial(start, Level::Master, trial(self.kind, start)));
            }
            (Message::Play, _) => {}
        }
        None
    }
}

impl ScreenView for Endgames {}

impl ScreenLogic for Endgames {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Endgames(self.kind)
    }

    fn job(&self, _: &Context) -> Option<Job> {
        let Search::Working(ticket) = self.search else { return None };
        Some(Job::new(ticket, Task::FindEndgame(self.kind)))
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        self.search = match (self.search, news) {
            (Search::Working(_), News::Endgame(position)) => Search::Found(position),
            (Search::Working(_), News::Absent | News::DownloadCancelled) => Search::NeedsData,
            (Search::Working(_), News::Trouble(_)) => Search::Failed,
            (Search::NeedsData, News::Downloaded) => Search::Working(context.new_ticket()),
            _ => return,
        };
        context.announce(Announcement::Status);
    }
}

fn trial(kind: EndgameKind, start: Position) -> Trial {
    let least = if kind.aim == Aim::Win { PlayerResult::Win } else { PlayerResult::Draw };
    Trial { token: format!("{}{start}", token_prefix(kind)), least }
}

/// These words are saved.
fn token_prefix(kind: EndgameKind) -> String {
    let aim = if kind.aim == Aim::Win { "win" } else { "hold" };
    let difficulty = match kind.difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Medium => "medium",
        Difficulty::Hard => "hard",
    };
    format!("{TOKEN}{} {aim} {difficulty} ", kind.side)
}

impl Trial {
    /// What kind of endgame it is, unless it is a chapter's game.
    pub fn endgame(&self) -> Option<EndgameKind> {
        for side in [Side::Goats, Side::Tigers] {
            for aim in Aim::ALL {
                for difficulty in Difficulty::ALL {
                    let kind = EndgameKind { side, aim, difficulty };
                    if self.token.starts_with(&token_prefix(kind)) {
                        return Some(kind);
                    }
                }
            }
        }
        None
    }
}

impl Match {
    pub fn is_endgame(&self) -> bool {
        self.trial.as_ref().is_some_and(|trial| trial.token.starts_with(TOKEN))
    }
}

impl Saved {
    pub fn endgames_passed(&self) -> usize {
        self.tokens(TOKEN).count()
    }
}
