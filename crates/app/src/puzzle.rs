//! A position with moves to find: a puzzle, an exercise of the course, or a mistake of the player's own.

use baghchal::{Move, Position, Value};

/// The ideas that win games, in the order in which the course teaches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Edges,
    Wall,
    Holes,
    Placements,
    Sacrifice,
    Trap,
    Spread,
    Double,
    Break,
    Free,
    Squeeze,
}

const THEME_NAMES: [&str; 11] =
    ["edges", "wall", "holes", "placements", "sacrifice", "trap", "spread", "double", "break", "free", "squeeze"];

impl Theme {
    pub const FOR_GOATS: [Self; 6] =
        [Self::Edges, Self::Wall, Self::Holes, Self::Placements, Self::Sacrifice, Self::Trap];
    pub const FOR_TIGERS: [Self; 5] = [Self::Spread, Self::Double, Self::Break, Self::Free, Self::Squeeze];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::FOR_GOATS.into_iter().chain(Self::FOR_TIGERS)
    }

    /// The name in the data.
    pub fn name(self) -> &'static str {
        THEME_NAMES[self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|theme| theme.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The moves off the line that are right too. With `None`, that is every move that has no refutation.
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
    /// Reads the columns that `docs/puzzles.md` describes.
    pub(crate) fn parse(columns: &[&str]) -> Option<Self> {
        let &[fen, line, theme, grade, _depth, goal, rating, refutations] = columns else { return None };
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
            goal: parse_value(goal)?,
            rating: rating.parse().ok()?,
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
                let value = (self.goal == Value::Draw).then_some(Value::Loss);
                Some(Miss { played, value, line: Vec::new() })
            }),
        }
    }

    fn refutation(&self, index: usize, played: Move) -> Option<Miss> {
        self.refutations.split('|').nth(index / 2)?.split(',').find_map(|group| {
            let (value, rest) = group.split_once(' ')?;
            let (moves, line) = rest.split_once(' ').unwrap_or((rest, ""));
            moves.split('/').find(|wrong| wrong.parse().ok() == Some(played))?;
            Some(Miss { played, value: parse_value(value), line: parse_line(line)? })
        })
    }
}

/// The rows of a table with a header, each cut into its columns.
pub(crate) fn rows(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().skip(1).map(|row| row.split('\t').collect())
}

fn parse_value(name: &str) -> Option<Value> {
    match name {
        "win" => Some(Value::Win),
        "draw" => Some(Value::Draw),
        "loss" => Some(Value::Loss),
        _ => None,
    }
}

/// Moves with spaces between them.
fn parse_line(text: &str) -> Option<Vec<Move>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}
