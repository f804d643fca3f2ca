//! The course's exercises and texts, as `data/course/` gives them.

use std::rc::Rc;

use baghchal::{Level, Move, Point};
use baghchal_coach::Theme;

use super::puzzle::{Puzzle, rows};
use crate::storage::settings::Language;

/// The course's exercises, and their texts in one language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Files {
    pub exercises: String,
    pub language: Language,
    pub texts: String,
}

#[derive(Clone)]
pub struct Syllabus {
    /// In the order in which they are taught, and never empty.
    pub exercises: Vec<Exercise>,
    pub language: Language,
    texts: String,
}

#[derive(Clone)]
pub struct Exercise {
    /// Names its texts.
    pub id: String,
    pub chapter: Theme,
    pub puzzle: Rc<Puzzle>,
    /// The opponent, if this is the game that ends a chapter.
    pub against: Option<Level>,
    /// The points and arrows that its text speaks of.
    marks: String,
}

impl Syllabus {
    /// Files that are not whole give no course.
    pub(crate) fn read(files: Files) -> Option<Self> {
        let exercises = rows(&files.exercises)
            .map(|row| Exercise::parse(&row))
            .collect::<Option<Vec<Exercise>>>()?;
        let syllabus = Self { exercises, language: files.language, texts: files.texts };
        let last = &syllabus.exercises.last()?.id;
        if syllabus.text(last).is_empty() { None } else { Some(syllabus) }
    }

    pub fn text(&self, key: &str) -> &str {
        self.texts
            .lines()
            .find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "))
            .unwrap_or_default()
    }

    pub fn chapter(&self, theme: Theme) -> Vec<&Exercise> {
        self.exercises.iter().filter(|exercise| exercise.chapter == theme).collect()
    }
}

impl Exercise {
    fn parse(columns: &[&str]) -> Option<Self> {
        let [id, marks, against, rest @ ..] = columns else { return None };
        let puzzle = Puzzle { also_right: None, ..Puzzle::parse(rest)? };
        let against = if puzzle.line.is_empty() { Some(against.parse().ok()?) } else { None };
        Some(Self {
            id: (*id).into(),
            chapter: puzzle.theme?,
            puzzle: puzzle.into(),
            against,
            marks: (*marks).into(),
        })
    }

    /// What is saved once this is passed.
    pub fn token(&self) -> String {
        // Players' progress names this game by the position that it first had.
        if self.id == "holes-game" {
            return "course GGGGT/GGTGG/1GGTG/GGG1T/G1GGG g 0 2".into();
        }
        format!("course {}", self.puzzle.fen)
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = Point> {
        self.marks.split(' ').flat_map(str::parse)
    }

    /// An arrow need not be a move.
    pub(crate) fn arrows(&self) -> impl Iterator<Item = Move> {
        self.marks.split(' ').filter_map(|mark| {
            let (from, to) = mark.split_once(['-', 'x'])?;
            Some(Move::Step { from: from.parse().ok()?, to: to.parse().ok()? })
        })
    }
}
