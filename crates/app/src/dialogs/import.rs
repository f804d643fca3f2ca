//! The one way in for text and files. What it refuses changes nothing.

use std::rc::Rc;

use baghchal::Side;
use baghchal_records::{Error, GameResult, Record, Tree};

use super::input::Input;
use super::players::{is_same_name, players, side_of};
use crate::context::Context;
use crate::effect::{Announcement, Focus};
use crate::games::{Arrival, Received};
use crate::navigation::{Dialog, Route, open_analysis, open_link};
use crate::notice::Notice;
use crate::storage::Merged;
use crate::storage::backup::{self, Restored};

/// A megabyte holds thousands of games, and drawing them all would freeze the page.
const PAGE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Text that was pasted, or that a file holds.
    Read(String),
    FileFailed(Problem),
    WantReview(bool),
    /// Opens the game with this index, of those that were found.
    Choose(usize),
    ShowMore,
    /// The name under which the player is in the games that were found.
    IAm(Option<String>),
    KeepAll,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Empty,
    /// The file is over [`backup::MAX_BYTES`].
    FileTooLarge,
    FileUnreadable,
    /// The file is not UTF-8, and the means to read other encodings could not be fetched.
    NoDecoder,
    Backup(backup::Error),
    Text(Error),
    /// A game was imported without its variations and comments.
    Variations(Error),
}

#[derive(Clone, Default)]
pub struct Import {
    pub wants_review: bool,
    pub problem: Option<Problem>,
    /// The games to choose from, when the input held more than one.
    pub found: Rc<[Result<Record, Error>]>,
    /// How many of them are listed.
    pub listed: usize,
    /// The people who play in them, and which of those the player is.
    pub players: Rc<[String]>,
    pub own_name: Option<String>,
    /// How many of them are the player's, once all have been imported.
    pub own_games: Option<usize>,
    /// Whether the dialog is closing because one of them has been chosen.
    has_chosen: bool,
}

impl Import {
    pub(crate) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        match message {
            Message::Read(text) => return self.take(Input::of(&text), context),
            Message::FileFailed(problem) => return self.take(Err(problem), context),
            Message::WantReview(wanted) => self.wants_review = wanted,
            Message::Choose(index) => {
                let (route, _) = self.receive(self.found.get(index)?.as_ref().ok()?, context);
                self.has_chosen = true;
                return Some(route);
            }
            Message::ShowMore => self.listed += PAGE,
            Message::IAm(name) => self.own_name = name,
            Message::KeepAll => self.keep_all(context),
        }
        None
    }

    /// The list outlasts the dialog only for a player who has chosen from it, and may want another.
    pub(crate) fn close(&mut self) {
        if !self.has_chosen {
            self.found = Rc::default();
        }
        self.has_chosen = false;
        self.problem = None;
    }

    fn take(&mut self, input: Result<Input, Problem>, context: &mut Context) -> Option<Route> {
        self.problem = None;
        self.found = Rc::default();
        self.own_name = context.saved.name_in_records().map(String::from);
        self.own_games = None;
        match input {
            Ok(Input::Backup(backup)) => {
                let restored = backup::restore(backup, &mut context.saved);
                context.notify(Notice::Imported(restored.into()));
                return None;
            }
            Ok(Input::Diagram(setup)) => return Some(Route::Editor(setup)),
            Ok(Input::Link(link)) => return open_link(&link, context),
            Ok(Input::Games(games)) => {
                if let [Ok(only)] = &games[..] {
                    let (route, _) = self.receive(only, context);
                    return Some(route);
                }
                self.players = players(games.iter().flatten()).into();
                self.own_name = self.remembered_player(context);
                self.found = games.into();
                self.listed = PAGE;
            }
            Err(problem) => self.problem = Some(problem),
        }
        context.announce(Announcement::Import);
        context.focus(Focus::Finding);
        // A file may have been chosen in another dialog.
        Some(Route::Dialog(Dialog::Import))
    }

    fn keep_all(&mut self, context: &mut Context) {
        let mut restored = Restored::default();
        let mut own_games = 0;
        for record in self.found.clone().iter().flatten() {
            let studies = context.saved.studies().count();
            if let (_, Some(Received { game, arrival })) = self.receive(record, context) {
                restored.games.count(match arrival {
                    Arrival::New => Merged::Added,
                    Arrival::Continued => Merged::Updated,
                    Arrival::Known => Merged::Known,
                });
                // The latest word on who the player is holds for the whole file.
                context.claim_side(game.id, self.own_side(record));
                own_games += usize::from(context.saved.own_side(&game).is_some());
            } else if context.saved.studies().count() > studies {
                restored.studies.count(Merged::Added);
            } else {
                restored.studies.count(Merged::Known);
            }
            if let Some(Err(error)) = &record.tree {
                self.problem = Some(Problem::Variations(error.clone()));
            }
        }
        self.own_games = Some(own_games);
        if self.own_name.is_some() || self.remembered_player(context).is_some() {
            context.set_name_in_records(self.own_name.as_deref());
        }
        // No screen is about to open.
        context.notice_on_arrival = None;
        context.notify(Notice::Imported(restored.into()));
    }

    /// Which of the file's people has the name that the player last said is theirs.
    fn remembered_player(&self, context: &Context) -> Option<String> {
        let name = context.saved.name_in_records()?;
        self.players.iter().find(|player| is_same_name(player, name)).cloned()
    }

    fn own_side(&self, record: &Record) -> Option<Side> {
        side_of(self.own_name.as_ref()?, record)
    }

    /// Keeps a record. Returns the way to it and, unless it is only a study, its game.
    fn receive(&self, record: &Record, context: &mut Context) -> (Route, Option<Received>) {
        let tree = record.tree.clone().transpose().unwrap_or_else(|error| {
            context.notice_on_arrival = Some(Notice::BadVariations(error));
            None
        });
        let mut about = record.clone();
        about.tree = None;
        about.link = None;
        if !self.wants_review && is_study(record, tree.as_ref()) {
            if let (Some(link), None) = (&record.link, &tree) {
                return (open_analysis(link.clone(), context), None);
            }
            let tree = tree.unwrap_or_else(|| Tree::new(&record.game));
            return (Route::Study(context.receive_study(about, tree), None), None);
        }
        let Received { game, arrival } = match &record.link {
            Some(link) => context.receive_link(link.clone()),
            None => context.receive_record(record),
        };
        if let Some(side) = self.own_side(record) {
            context.claim_side(game.id, Some(side));
        }
        let reviewed = match tree {
            Some(tree) => context.receive_study_of(game.id, about, tree),
            None => game.id,
        };
        // A finished game cannot be played on, but the end of one's own is shown as a result.
        let is_for_review = game.is_over() && arrival != Arrival::Continued;
        let route = if self.wants_review || is_for_review {
            Route::Review(reviewed)
        } else {
            Route::Play(game.id)
        };
        (route, Some(Received { game, arrival }))
    }
}

/// Whether it is marked as a study, or is unfinished and has variations.
fn is_study(record: &Record, tree: Option<&Tree>) -> bool {
    let has_variations = tree.is_some_and(|tree| tree.main_line().count() <= tree.len());
    record.analysis || (has_variations && record.result() == GameResult::Unfinished)
}
