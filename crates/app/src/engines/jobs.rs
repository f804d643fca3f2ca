//! What a screen can want of the workers, and what it hears back.

use std::rc::Rc;

use baghchal::{Game, Level, Move, Position};
use baghchal_coach::endgames::EndgameKind;
use baghchal_coach::{Analysis, Explanation, Question};
use baghchal_worker::{Limit, Request};

use super::signals::{Role, Ticket, Trouble};
use crate::studies::GameReview;

/// The ticket of every brief job. Its answer says what it is about, and so may come late.
pub(super) const BRIEF: Ticket = Ticket::MAX;

#[derive(PartialEq)]
pub(crate) struct Job {
    pub ticket: Ticket,
    pub task: Task,
    /// Whether Master's data is downloaded for it, if that is not here.
    pub may_download: bool,
}

impl Job {
    pub fn new(ticket: Ticket, task: Task) -> Self {
        Self { ticket, task, may_download: false }
    }

    /// A job that is left to finish even if it is dropped, since that is quicker than starting its
    /// worker again.
    pub fn brief(task: Task) -> Self {
        Self::new(BRIEF, task)
    }
}

#[derive(PartialEq)]
pub(crate) enum Task {
    /// Only loads the opponent's worker, so that it is ready for its turn.
    Prepare(Level),
    Move(Level, Game),
    /// A hint and a review are Master's if its data is here, or else Hard's. They start no
    /// download.
    Hint(Game),
    Review(Game),
    /// The same goes for an explanation, unless Hard is asked for.
    Explain(Question, Level),
    /// These three are done only if Master's data is here.
    ExactReview(Game),
    /// A short spell of work on a position's moves.
    Analyse(Position),
    FindEndgame(EndgameKind),
}

/// What a search has found.
#[derive(Clone, Copy)]
pub(crate) struct Answer {
    /// A legal move.
    pub chosen: Move,
    pub hopes_to_win: bool,
}

/// What the screen hears of its job. `Level` says who answered.
pub(crate) enum News {
    Progress(u8),
    Move(Answer, Level),
    Review(Rc<GameReview>),
    Explanation(Explanation),
    Analysis(Analysis),
    Endgame(Position),
    /// The job needs Master's data, which is not here.
    Absent,
    Trouble(Trouble),
    /// Master's data has been downloaded.
    Downloaded,
    /// The download that the player asked for has failed.
    NotDownloaded,
    DownloadCancelled,
}

impl Task {
    pub(super) fn can_do_without_master(&self) -> bool {
        matches!(self, Self::Hint(_) | Self::Review(_) | Self::Explain(..))
    }

    pub(super) fn first_role(&self) -> Role {
        match self {
            Self::Prepare(level) | Self::Move(level, _) | Self::Explain(_, level)
                if *level != Level::Master =>
            {
                Role::Computer
            }
            _ => Role::Master,
        }
    }

    pub(super) fn request(&self, role: Role, seed: u32) -> Option<Request> {
        let search = |level: Level, game: &Game| Request::Search {
            level,
            seed,
            limit: Limit::Own,
            game: game.clone(),
        };
        match self {
            Self::Prepare(_) => None,
            Self::Move(level, game) => Some(search(*level, game)),
            Self::Hint(game) => Some(search(role.best_level(), game)),
            Self::Review(game) | Self::ExactReview(game) => Some(Request::Review(game.clone())),
            Self::Explain(question, _) => Some(Request::Explain(question.clone())),
            Self::Analyse(position) => Some(Request::Analyse(*position)),
            Self::FindEndgame(kind) => Some(Request::Endgame { kind: *kind, seed }),
        }
    }
}
