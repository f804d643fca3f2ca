//! The part of the state that outlasts a visit.

use std::rc::Rc;

use baghchal::{Level, Side};

use super::{Match, Settings, Verdict};

const ARCHIVE_SIZE: usize = 100;

/// The lists are shared, so that a copy of the state is cheap and a change is quick to find.
#[derive(Clone, PartialEq, Default)]
#[cfg_attr(test, derive(Debug))]
pub struct Saved {
    pub settings: Settings,
    /// One for each [`Shelf`].
    pub games: [Match; 2],
    /// Where the current game is.
    pub shelf: Shelf,
    pub scores: Rc<Vec<Score>>,
    /// Finished games, the latest first.
    pub archive: Rc<Vec<Match>>,
    pub learnt: Rc<Vec<String>>,
}

/// A game between people is kept apart, so that it can go on by links while one plays the computer.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
#[cfg_attr(test, derive(Debug))]
pub enum Shelf {
    #[default]
    Computer,
    Friend,
}

impl Shelf {
    pub const ALL: [Self; 2] = [Self::Computer, Self::Friend];
}

/// The best result reached in one game against the computer.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct Score {
    pub game: u64,
    pub level: Level,
    pub side: Side,
    pub verdict: Verdict,
}

/// A piece of saved data that stands or falls alone.
#[derive(Clone, PartialEq)]
#[cfg_attr(test, derive(Debug))]
pub enum Entry {
    Settings(Settings),
    Game(Match),
    Current(Shelf),
    Score(Score),
    Finished(Match),
    Learnt(String),
}

impl Saved {
    pub fn game(&self, shelf: Shelf) -> &Match {
        &self.games[shelf as usize]
    }

    pub fn has_learnt(&self, token: &str) -> bool {
        self.learnt.iter().any(|known| known == token)
    }

    pub fn count(&self, level: Level, side: Side, verdict: Verdict) -> usize {
        self.scores.iter().filter(|score| (score.level, score.side, score.verdict) == (level, side, verdict)).count()
    }

    /// Adding an entry twice is the same as adding it once, so tabs and imports cannot count a game twice.
    pub fn add(&mut self, entry: Entry) {
        match entry {
            Entry::Settings(settings) => self.settings = settings,
            Entry::Current(shelf) => self.shelf = shelf,
            Entry::Game(game) => {
                let shelf = game.shelf();
                self.games[shelf as usize] = game;
            }
            Entry::Score(score) => {
                let scores = Rc::make_mut(&mut self.scores);
                match scores.iter_mut().find(|known| known.game == score.game) {
                    Some(known) if known.verdict < score.verdict => *known = score,
                    Some(_) => {}
                    None => scores.push(score),
                }
            }
            Entry::Finished(game) => self.file(game),
            Entry::Learnt(token) if !self.has_learnt(&token) => Rc::make_mut(&mut self.learnt).push(token),
            Entry::Learnt(_) => {}
        }
    }

    fn file(&mut self, game: Match) {
        let archive = Rc::make_mut(&mut self.archive);
        if let Some(index) = archive.iter().position(|known| known.id == game.id) {
            if archive[index].changed_at > game.changed_at {
                return;
            }
            archive.remove(index);
        }
        let place = archive.partition_point(|known| known.changed_at > game.changed_at);
        archive.insert(place, game);
        archive.truncate(ARCHIVE_SIZE);
    }
}
