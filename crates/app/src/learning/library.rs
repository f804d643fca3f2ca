//! The files of puzzles and of the course, which are fetched when they are first wanted.

use std::rc::Rc;

use baghchal::Position;

use super::course::{Exercise, Files, Syllabus};
use super::fetched::Fetched;
use super::puzzle::Puzzle;
use super::puzzle_set::PuzzleSet;
use crate::context::Context;
use crate::effect::Effect;

/// A file, if it could be fetched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Download {
    Dailies(Option<String>),
    Puzzles(Option<String>),
    Course(Option<Files>),
}

#[derive(Clone, Default)]
pub struct Library {
    /// The puzzles of the day, which are in the first load.
    pub(crate) dailies: Fetched<PuzzleSet>,
    /// All the puzzles, with their refutations.
    pub(crate) all_puzzles: Fetched<PuzzleSet>,
    pub course: Fetched<Syllabus>,
}

impl Library {
    /// All the puzzles or, if they cannot be had, the puzzles of the day.
    pub fn puzzles(&self) -> &Fetched<PuzzleSet> {
        if self.all_puzzles.has_failed() { &self.dailies } else { &self.all_puzzles }
    }

    /// The puzzle that starts from this FEN, from the fuller of the files that are here.
    pub(crate) fn puzzle(&self, fen: &str) -> Option<&Rc<Puzzle>> {
        [&self.all_puzzles, &self.dailies].into_iter().find_map(|set| set.get()?.find(fen))
    }

    /// The puzzle or the exercise that a link names by its start.
    pub(crate) fn shared(&self, start: Position) -> Option<Rc<Puzzle>> {
        let exercise = || Some(&self.exercise(start)?.puzzle);
        self.puzzle(&start.to_string()).or_else(exercise).cloned()
    }

    /// An exercise with moves to find.
    pub fn exercise(&self, start: Position) -> Option<&Exercise> {
        let mut exercises = self.course.get()?.exercises.iter();
        exercises.find(|exercise| exercise.puzzle.start == start && exercise.against.is_none())
    }

    /// Whether a file in which a link's puzzle might be could not be fetched.
    pub fn lacks_files(&self) -> bool {
        self.all_puzzles.has_failed() || self.course.has_failed()
    }

    pub(crate) fn take(&mut self, download: Download) {
        match download {
            Download::Dailies(file) => self.dailies.take(file.as_deref().and_then(PuzzleSet::read)),
            Download::Puzzles(file) => {
                self.all_puzzles.take(file.as_deref().and_then(PuzzleSet::read))
            }
            Download::Course(files) => self.course.take(files.and_then(Syllabus::read)),
        }
    }
}

impl Context {
    pub fn puzzle_of_the_day(&self) -> Option<&Rc<Puzzle>> {
        let daily = self.library.dailies.get()?.of_the_day(self.now.day())?;
        self.library.puzzle(&daily.fen)
    }

    pub(crate) fn want_dailies(&mut self) {
        if self.library.dailies.ask() {
            self.effects.push(Effect::FetchDailies);
        }
    }

    pub(crate) fn want_puzzles(&mut self) {
        self.want_dailies();
        if self.library.all_puzzles.ask() {
            self.effects.push(Effect::FetchPuzzles);
        }
    }

    /// Fetches the next file in which a link's puzzle may be. Returns whether one is still to come.
    pub(crate) fn fetch_more_puzzles(&mut self) -> bool {
        if self.library.all_puzzles.get().is_none() {
            if self.library.all_puzzles.ask() {
                self.effects.push(Effect::FetchPuzzles);
            }
            return true;
        }
        self.want_course();
        self.library.course.get().is_none()
    }

    /// The course stays in the language that it has until the player's has come.
    pub(crate) fn want_course(&mut self) {
        let language = self.saved.settings().language;
        let is_in_other_language =
            self.library.course.get().is_some_and(|course| course.language != language);
        if self.library.course.ask() || is_in_other_language {
            self.effects.push(Effect::FetchCourse(language));
        }
    }
}
