//! A position with moves to find: a puzzle, an exercise of the course, or a mistake of the player's
//! own.

use baghchal::{Move, Position, Value};
use baghchal_coach::Theme;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

pub struct Puzzle {
    /// Progress is kept under this, so that it outlives a new order or a new set.
    pub fen: String,
    pub start: Position,
    /// The player's moves and the replies in turn, ending on the player's.
    pub line: Vec<Move>,
    pub theme: Option<Theme>,
    pub grade: Grade,
    /// The value that the player must keep.
    pub goal: Value,
    pub rating: u16,
    /// The move that a game of the player's own played here.
    pub(crate) own_mistake: Option<Move>,
    /// The moves off the line that are right too. With `None`, that is every move that has no
    /// refutation.
    pub(crate) also_right: Option<Vec<Move>>,
    /// Read only when a wrong move is made.
    pub(crate) refutations: String,
}

/// A wrong move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    pub played: Move,
    /// What it leaves the player with, where that is known.
    pub value: Option<Value>,
    /// The replies that punish it.
    pub line: Vec<Move>,
}

impl Puzzle {
    /// Reads the columns that `docs/coach.md` describes.
    pub(crate) fn parse(columns: &[&str]) -> Option<Self> {
        let &[fen, line, theme, grade, _depth, goal, rating, refutations] = columns else {
            return None;
        };
        let grade = match grade {
            "easy" => Grade::Easy,
            "medium" => Grade::Medium,
            "hard" => Grade::Hard,
            _ => return None,
        };
        Some(Self {
            fen: fen.into(),
            start: fen.parse().ok()?,
            line: parse_line(line).filter(|line| line.is_empty() || line.len() % 2 == 1)?,
            theme: Theme::named(theme),
            grade,
            goal: goal.parse().ok()?,
            rating: rating.parse().ok()?,
            own_mistake: None,
            also_right: Some(Vec::new()),
            refutations: refutations.into(),
        })
    }

    /// What is saved once this is solved.
    pub fn token(&self) -> String {
        format!("puzzle {}", self.fen)
    }

    /// What is wrong with `played` in place of `line[index]`, if anything.
    pub fn miss(&self, index: usize, played: Move) -> Option<Miss> {
        match &self.also_right {
            _ if self.line.get(index) == Some(&played) => None,
            None => self.refutation(index, played),
            Some(right) if right.contains(&played) => None,
            Some(_) => self.refutation(index, played).or_else(|| {
                let value = if self.goal == Value::Draw { Some(Value::Loss) } else { None };
                Some(Miss { played, value, line: Vec::new() })
            }),
        }
    }

    fn refutation(&self, index: usize, played: Move) -> Option<Miss> {
        self.refutations.split('|').nth(index / 2)?.split(',').find_map(|group| {
            let (value, rest) = group.split_once(' ')?;
            let (moves, line) = rest.split_once(' ').unwrap_or((rest, ""));
            moves.split('/').find(|wrong| wrong.parse().ok() == Some(played))?;
            Some(Miss { played, value: value.parse().ok(), line: parse_line(line)? })
        })
    }
}

/// The rows of a table with a header, each cut into its columns.
pub(crate) fn rows(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().skip(1).map(|row| row.split('\t').collect())
}

/// Moves with spaces between them.
fn parse_line(text: &str) -> Option<Vec<Move>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}
