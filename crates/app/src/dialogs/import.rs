//! The one way in for text and files: records, positions, links and backups. What it refuses changes nothing.

use std::rc::Rc;

use baghchal_records::{Found, ReadError, find_games};

use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::games::Arrival;
use crate::notice::Notice;
use crate::route::{Dialog, Route};
use crate::storage::backup::{self, Backup};

/// A megabyte holds thousands of games, and drawing them all would freeze the page.
const PAGE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Pasted(String),
    FileRead(Result<String, Problem>),
    WantReview(bool),
    /// Opens the game with this index, of those that were found.
    Choose(usize),
    ShowMore,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    NothingPasted,
    /// The file is over [`backup::MAX_BYTES`].
    FileTooLarge,
    FileUnreadable,
    /// The file is not UTF-8, and the means to read other encodings could not be fetched.
    NoDecoder,
    /// A later release wrote the backup.
    NewerBackup,
    Text(ReadError),
}

/// It outlasts its dialog, so that the player can come back for another of the games found.
#[derive(Clone, Default)]
pub struct Import {
    pub wants_review: bool,
    pub problem: Option<Problem>,
    /// The games to choose from, when the input held more than one.
    pub found: Rc<[Result<Found, ReadError>]>,
    /// How many of them are listed.
    pub listed: usize,
}

impl Import {
    pub(crate) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        match message {
            Message::Pasted(text) if text.trim().is_empty() => return self.refuse(Problem::NothingPasted, context),
            Message::Pasted(text) | Message::FileRead(Ok(text)) => return self.read(&text, context),
            Message::FileRead(Err(problem)) => return self.refuse(problem, context),
            Message::WantReview(wanted) => self.wants_review = wanted,
            Message::Choose(index) => return Some(self.open(self.found.get(index)?.as_ref().ok()?, context)),
            Message::ShowMore => self.listed += PAGE,
        }
        None
    }

    fn read(&mut self, text: &str, context: &mut Context) -> Option<Route> {
        self.problem = None;
        match backup::read(text) {
            Ok(backup) => {
                restore(backup, context);
                None
            }
            Err(backup::Error::Newer) => self.refuse(Problem::NewerBackup, context),
            Err(backup::Error::NotABackup) => self.read_games(text, context),
        }
    }

    fn read_games(&mut self, text: &str, context: &mut Context) -> Option<Route> {
        let games = find_games(text).unwrap_or_else(|error| vec![Err(error)]);
        match games.as_slice() {
            [Ok(only)] => Some(self.open(only, context)),
            [Err(error)] => self.refuse(Problem::Text(error.clone()), context),
            _ => {
                self.found = games.into();
                self.listed = PAGE;
                show_finding(context)
            }
        }
    }

    /// A finished game cannot be played on, so it goes to the review, unless it ends a game that was played here.
    fn open(&self, found: &Found, context: &mut Context) -> Route {
        let received = context.receive(Arrival::from(found));
        let game = received.game;
        if self.wants_review || (game.is_over() && !received.is_continuation) {
            Route::Review(game.id)
        } else {
            Route::Play(game.id)
        }
    }

    fn refuse(&mut self, problem: Problem, context: &mut Context) -> Option<Route> {
        self.problem = Some(problem);
        show_finding(context)
    }
}

/// A file may have been chosen in another dialog, so this also opens the import's own.
fn show_finding(context: &mut Context) -> Option<Route> {
    context.announce(Announcement::Import);
    context.focus(Focus::Finding);
    Some(Route::Dialog(Dialog::Import))
}

fn restore(Backup { items, damaged }: Backup, context: &mut Context) {
    for item in items {
        context.saved.merge(item);
    }
    context.saved.settle_scores();
    context.notify(Notice::Imported { damaged });
}
