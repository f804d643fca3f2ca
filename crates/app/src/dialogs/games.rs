//! Your games: every game that is kept, and deleting one.

use std::rc::Rc;

use crate::context::Context;
use crate::effect::Announcement;
use crate::games::{GameId, Match};
use crate::saved::{Item, Key, Saved, latest_first};

/// How many more games a list shows each time, since drawing a thousand would freeze a phone.
const PAGE: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Delete(GameId),
    Restore(GameId),
    ShowMoreUnfinished,
    ShowMoreFinished,
}

#[derive(Clone)]
pub struct GameLists {
    /// The games deleted since the dialog opened. Each keeps its row, from which it can be restored.
    deleted: Vec<Rc<Match>>,
    unfinished_rows: usize,
    finished_rows: usize,
}

pub struct Row {
    pub game: Rc<Match>,
    pub is_deleted: bool,
}

pub struct List {
    pub rows: Vec<Row>,
    /// How many games are kept, shown or not.
    pub total: usize,
    pub has_more: bool,
}

impl Default for GameLists {
    fn default() -> Self {
        Self { deleted: Vec::new(), unfinished_rows: PAGE, finished_rows: PAGE }
    }
}

impl GameLists {
    pub fn unfinished(&self, saved: &Saved) -> List {
        self.list(saved, false, self.unfinished_rows)
    }

    pub fn finished(&self, saved: &Saved) -> List {
        self.list(saved, true, self.finished_rows)
    }

    fn list(&self, saved: &Saved, is_over: bool, most: usize) -> List {
        let deleted = self.deleted.iter().filter(|game| saved.game(game.id).is_none());
        let games = saved.games().chain(deleted).filter(|game| game.is_over() == is_over);
        let row = |game: Rc<Match>| Row { is_deleted: saved.game(game.id).is_none(), game };
        let mut rows: Vec<Row> = latest_first(games).into_iter().map(row).collect();
        let total = rows.iter().filter(|row| !row.is_deleted).count();
        let has_more = rows.len() > most;
        rows.truncate(most);
        List { rows, total, has_more }
    }

    pub(crate) fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Delete(id) => {
                if let Some(game) = context.saved.game(id) {
                    self.deleted.retain(|earlier| earlier.id != id);
                    self.deleted.push(game.clone());
                    context.saved.remove(Key::Game(id));
                    context.announce(Announcement::GameDeleted);
                }
            }
            Message::Restore(id) => {
                for game in self.deleted.extract_if(.., |game| game.id == id) {
                    context.saved.merge(Item::Game(Match::clone(&game).into()));
                    context.saved.settle_scores();
                    context.announce(Announcement::GameRestored);
                }
            }
            Message::ShowMoreUnfinished => self.unfinished_rows += PAGE,
            Message::ShowMoreFinished => self.finished_rows += PAGE,
        }
    }
}
