//! How a study that arrives comes to be saved. It never replaces another.

use baghchal_records::{Record, Tree};

use super::study::{Content, Study};
use crate::context::Context;
use crate::games::GameId;
use crate::storage::{Item, Key};

impl Context {
    /// Saves a study by itself, unless the very same is here. Returns its id.
    pub(crate) fn receive_study(&mut self, about: Record, tree: Tree) -> GameId {
        let study = Study::new(self.new_id(), Content { about, tree }.into(), self.now.ms);
        if let Some(same) = self.saved.studies().find(|other| other.record() == study.record()) {
            return same.id;
        }
        let id = study.id;
        self.saved.put(Item::Study(study));
        id
    }

    /// Saves a study of a stored game. Returns its id, which is the game's unless that game has
    /// another study.
    pub(crate) fn receive_study_of(&mut self, game: GameId, about: Record, tree: Tree) -> GameId {
        let study = Study::new(game, Content { about, tree }.into(), self.now.ms);
        match self.saved.merge(Item::Study(study)) {
            (Key::Study(id), _) => id,
            _ => game,
        }
    }
}
