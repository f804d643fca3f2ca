//! Your games: every game and study that is kept, and deleting one.

use std::cmp::Reverse;
use std::rc::Rc;

use super::filter::Filter;
use crate::context::Context;
use crate::effect::Announcement;
use crate::games::{GameId, Match};
use crate::live::deleted_token;
use crate::storage::{Item, Key, Saved, latest_first};
use crate::studies::Study;

/// How many more games a list shows each time, since drawing a thousand would freeze a phone.
const PAGE: usize = 30;
/// How many of the oldest finished games are deleted at once, to make room.
const ROOM_MADE_AT_ONCE: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Filter(Filter),
    Delete(GameId),
    Restore(GameId),
    DeleteStudy(GameId),
    RestoreStudy(GameId),
    ShowMoreStudies,
    ShowMoreUnfinished,
    ShowMoreFinished,
}

#[derive(Clone)]
pub struct GameLists {
    pub filter: Filter,
    /// The games deleted since the dialog opened. Each keeps its row, from which it can be
    /// restored.
    deleted: Vec<Rc<Match>>,
    deleted_studies: Vec<Rc<Study>>,
    study_rows: usize,
    unfinished_rows: usize,
    finished_rows: usize,
}

pub struct Row<T> {
    pub item: Rc<T>,
    pub is_deleted: bool,
}

pub struct List<T> {
    pub rows: Vec<Row<T>>,
    /// How many are kept, shown or not.
    pub total: usize,
    pub has_more: bool,
}

impl<T> List<T> {
    fn of(mut rows: Vec<Row<T>>, most: usize) -> Self {
        let total = rows.iter().filter(|row| !row.is_deleted).count();
        let has_more = rows.len() > most;
        rows.truncate(most);
        Self { rows, total, has_more }
    }
}

impl Default for GameLists {
    fn default() -> Self {
        Self {
            filter: Filter::default(),
            deleted: Vec::new(),
            deleted_studies: Vec::new(),
            study_rows: PAGE,
            unfinished_rows: PAGE,
            finished_rows: PAGE,
        }
    }
}

impl GameLists {
    pub fn unfinished(&self, saved: &Saved) -> List<Match> {
        self.list(saved, false, self.unfinished_rows)
    }

    pub fn finished(&self, saved: &Saved) -> List<Match> {
        self.list(saved, true, self.finished_rows)
    }

    pub fn studies(&self, saved: &Saved) -> List<Study> {
        let deleted = self.deleted_studies.iter().filter(|study| saved.study(study.id).is_none());
        let mut studies: Vec<Rc<Study>> = saved.studies().chain(deleted).cloned().collect();
        studies.sort_by_key(|study| Reverse(study.changed_at));
        let row =
            |study: Rc<Study>| Row { is_deleted: saved.study(study.id).is_none(), item: study };
        List::of(studies.into_iter().map(row).collect(), self.study_rows)
    }

    /// The finished games that making room would delete.
    pub fn oldest(saved: &Saved) -> Vec<Rc<Match>> {
        saved.archive().into_iter().rev().take(ROOM_MADE_AT_ONCE).collect()
    }

    pub(crate) fn delete_oldest(&mut self, context: &mut Context) {
        for game in Self::oldest(&context.saved) {
            self.delete(game, context);
        }
        context.announce(Announcement::GameDeleted);
    }

    fn delete(&mut self, game: Rc<Match>, context: &mut Context) {
        context.saved.remove(Key::Game(game.id));
        if game.is_live {
            context.mark_done(&deleted_token(game.id));
        }
        self.deleted.retain(|earlier| earlier.id != game.id);
        self.deleted.push(game);
    }

    fn list(&self, saved: &Saved, is_over: bool, most: usize) -> List<Match> {
        let deleted = self.deleted.iter().filter(|game| saved.game(game.id).is_none());
        let games = saved.games().chain(deleted).filter(|game| game.is_over() == is_over);
        let games = games.filter(|game| !is_over || self.filter.admits(game, saved));
        let row = |game: Rc<Match>| Row { is_deleted: saved.game(game.id).is_none(), item: game };
        List::of(latest_first(games).into_iter().map(row).collect(), most)
    }

    pub(crate) fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Filter(filter) => {
                self.filter = filter;
                self.finished_rows = PAGE;
            }
            Message::Delete(id) => {
                if let Some(game) = context.saved.game(id) {
                    self.delete(game.clone(), context);
                    context.announce(Announcement::GameDeleted);
                }
            }
            Message::Restore(id) => {
                for game in self.deleted.extract_if(.., |game| game.id == id) {
                    context.saved.merge(Item::Game(Match::clone(&game).into()));
                    context.announce(Announcement::GameRestored);
                }
            }
            Message::DeleteStudy(id) => {
                if let Some(study) = context.saved.study(id) {
                    self.deleted_studies.retain(|earlier| earlier.id != id);
                    self.deleted_studies.push(study.clone());
                    context.saved.remove(Key::Study(id));
                    context.announce(Announcement::GameDeleted);
                }
            }
            Message::RestoreStudy(id) => {
                if let Some(study) = self.deleted_studies.iter().find(|study| study.id == id) {
                    context.saved.merge(Item::Study(Study::clone(study)));
                    context.announce(Announcement::GameRestored);
                }
            }
            Message::ShowMoreStudies => self.study_rows += PAGE,
            Message::ShowMoreUnfinished => self.unfinished_rows += PAGE,
            Message::ShowMoreFinished => self.finished_rows += PAGE,
        }
    }
}
