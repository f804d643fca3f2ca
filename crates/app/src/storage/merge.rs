//! Adding items from elsewhere, so that nothing that is here is lost.

use super::format::encode;
use super::item::{Item, Key};
use super::saved::Saved;
use crate::games::{Keep, Score, merge};

/// What adding an item came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    Added,
    /// It had more than the copy that was here.
    Updated,
    /// All of it was here already.
    Known,
}

impl Saved {
    /// Adding an item twice is the same as once. Returns where it went, which is another key if it
    /// had to be set beside what is here.
    pub(crate) fn merge(&mut self, mut item: Item) -> (Key, Merged) {
        let key = item.key();
        let Some(mine) = self.item(&key) else {
            self.put(item);
            return (key, Merged::Added);
        };
        let is_better = match (&mine, &mut item) {
            (Item::Game(mine), Item::Game(theirs)) => match merge(mine, theirs) {
                Keep::Both => return self.merge(Item::Game(theirs.set_aside().into())),
                Keep::Mine => false,
                Keep::Theirs => {
                    theirs.add_missing_names(mine);
                    true
                }
            },
            (Item::Study(mine), Item::Study(theirs)) => match mine.merge(theirs) {
                Keep::Both => return self.merge(Item::Study(theirs.set_aside())),
                keep => keep == Keep::Theirs,
            },
            (Item::Score(mine), Item::Score(theirs)) => theirs.result > mine.result,
            (Item::Rated(mine), Item::Rated(theirs)) => *theirs < *mine,
            (Item::Flashcard(mine), Item::Flashcard(theirs)) => theirs.supersedes(mine),
            (Item::Live(mine), Item::Live(theirs)) => {
                *theirs = theirs.with(&mine.entries);
                theirs.entries.len() > mine.entries.len()
            }
            (Item::Club(mine), Item::Club(theirs)) => {
                *theirs = theirs.with(&mine.copies);
                theirs.copies.len() > mine.copies.len()
            }
            (mine, theirs) => encode(mine) != encode(theirs),
        };
        if !is_better {
            return (key, Merged::Known);
        }
        self.put(item);
        (key, Merged::Updated)
    }

    /// Gives each game that is here its score. A game and its copies have one, their best.
    pub(crate) fn settle_scores(&mut self) {
        let earned: Vec<Score> = self.games().filter_map(|game| game.score()).collect();
        for score in earned {
            self.merge(Item::Score(score));
        }
    }
}
