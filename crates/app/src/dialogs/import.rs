//! The one way in for text and files: records, positions, diagrams, links and backups. What it refuses changes nothing.

use std::rc::Rc;

use baghchal_records::{Found, GameResult, NodeId, ReadError, Tree, find_games};

use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::games::Arrival;
use crate::notice::Notice;
use crate::route::{Dialog, Route};
use crate::setup::Setup;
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
        if !games.iter().any(Result::is_ok) {
            match Setup::from_diagram(text) {
                Ok(Some(setup)) => return Some(Route::Editor(setup)),
                Ok(None) => {}
                Err(error) => return self.refuse(Problem::Text(error), context),
            }
        }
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
    /// An unfinished record with variations is a study, and no game.
    fn open(&self, found: &Found, context: &mut Context) -> Route {
        let record = &found.record;
        let tree = match found.tree.clone().transpose() {
            Ok(tree) => tree,
            Err(error) => {
                context.notice_on_arrival = Some(Notice::BadVariations(error));
                None
            }
        };
        let is_game = self.wants_review || record.result() != GameResult::Unfinished;
        if (found.analysis && !self.wants_review) || (!is_game && tree.as_ref().is_some_and(has_variations)) {
            let id = context.receive_study(record.clone(), tree.unwrap_or_else(|| Tree::new(&record.game)), None);
            return if found.analysis && found.tree.is_none() {
                Route::LinkedStudy(id)
            } else {
                Route::Study(id, None)
            };
        }
        let received = context.receive(Arrival::from(found));
        let game = received.game;
        let id = tree.map_or(game.id, |tree| context.receive_study(record.clone(), tree, Some(game.id)));
        if self.wants_review || (game.is_over() && !received.is_continuation) {
            Route::Review(id)
        } else {
            Route::Play(game.id)
        }
    }

    fn refuse(&mut self, problem: Problem, context: &mut Context) -> Option<Route> {
        self.problem = Some(problem);
        show_finding(context)
    }
}

fn has_variations(tree: &Tree) -> bool {
    let main_line = std::iter::successors(Some(NodeId::ROOT), |&node| tree.children(node).first().copied());
    main_line.count() <= tree.len()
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
