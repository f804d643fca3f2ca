//! How games come to be saved. Starting or opening one never replaces another.

use std::rc::Rc;

use super::id::GameId;
use super::matches::Match;
use crate::context::Context;
use crate::storage::{Item, Key};

/// A game from a link or a record, as it is now kept.
pub struct Received {
    pub game: Rc<Match>,
    pub arrival: Arrival,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    New,
    /// It was here already, and nothing has changed.
    Known,
    /// It went on with a game that was here.
    Continued,
}

impl Context {
    /// Saves a game that is new or has changed, as the latest of all.
    pub(crate) fn keep(&mut self, mut game: Match) -> Rc<Match> {
        let latest = self.saved.games().map(|other| other.recency()).max().unwrap_or(0);
        game.changed_at = self.now.ms;
        game.skew_ms = latest.saturating_add(1).saturating_sub(self.now.ms);
        self.saved.put(Item::Game(game.clone().into()));
        if let Some(score) = game.score() {
            self.saved.merge(Item::Score(score));
        }
        game.into()
    }

    pub(super) fn keep_as_new(&mut self, mut game: Match) -> Rc<Match> {
        game.id = self.new_id();
        self.keep(game)
    }

    /// Another copy of the same game that stands just as this one does.
    pub(crate) fn twin_of(&self, game: &Match) -> Option<Rc<Match>> {
        let mut relatives = self
            .saved
            .games()
            .filter(|other| other.id != game.id && other.original() == game.original());
        let has_same_names = |other: &Match| {
            other.goats_name == game.goats_name && other.tigers_name == game.tigers_name
        };
        relatives.find(|other| other.has_same_play(game) && has_same_names(other)).cloned()
    }

    /// Notes that the player has had help in a game, if it could still have been rated.
    pub(crate) fn note_aid(&mut self, id: GameId) {
        let Some(game) = self.saved.game(id) else { return };
        if game.counts && !game.aided && !game.is_over() && game.seats.computer().is_some() {
            let mut game = Match::clone(game);
            game.aided = true;
            self.saved.put(Item::Game(game.into()));
        }
    }

    /// Remembers which way up the board is in a game or a study.
    pub(crate) fn save_flipped(&mut self, id: GameId, is_flipped: bool) {
        if is_flipped {
            self.saved.put(Item::Flipped(id));
        } else {
            self.saved.remove(Key::Flipped(id));
        }
    }
}
