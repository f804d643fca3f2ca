//! Which positions go onto a worksheet.

use std::rc::Rc;

use baghchal::{Move, Position};
use baghchal_app::context::Context;
use baghchal_app::games::GameId;
use baghchal_app::learning::{Fetched, Grade, Puzzle, PuzzleLink, Theme};
use baghchal_records::{NodeId, Tree};
use serde::{Deserialize, Serialize};

pub const ON_A_SHEET: usize = 6;
/// The answers to so many sheets still fit on one.
pub const MAX_SHEETS: usize = 5;
/// How much of a study's line its answer gives.
const STUDY_ANSWER_MOVES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheet {
    pub source: Source,
    pub sheets: usize,
    /// How many times the teacher has asked for other positions.
    pub set: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Chapter(Theme),
    Theme(Theme),
    Difficulty(Grade),
    Study(GameId),
}

#[derive(Clone)]
pub struct Problem {
    pub link: PuzzleLink,
    pub task: Task,
    /// The solution, with the replies.
    pub line: Vec<Move>,
    /// The other first moves that are right.
    pub also_right: Vec<Move>,
    /// What the key says beside the moves. May be empty.
    pub remark: String,
}

#[derive(Clone)]
pub enum Task {
    /// An exercise's own words.
    Words(String),
    Puzzle(Rc<Puzzle>),
    StudysMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Loading,
    NotFetched,
    /// The study is gone, or has no position with a move to find.
    NoPositions,
}

impl Default for Worksheet {
    fn default() -> Self {
        Self { source: Source::Difficulty(Grade::Easy), sheets: 1, set: 0 }
    }
}

impl Worksheet {
    /// The problems to print, and how many the source has in all.
    pub fn problems(&self, context: &Context) -> Result<(Vec<Problem>, usize), Lack> {
        let all = self.source.problems(context)?;
        let total = all.len();
        if total == 0 {
            return Err(Lack::NoPositions);
        }
        let count = self.sheets.clamp(1, MAX_SHEETS) * ON_A_SHEET;
        let set = self.set % total.div_ceil(count);
        // The last set is filled up from the one before, so that its sheets are whole.
        let first = (set * count).min(total.saturating_sub(count));
        Ok((all.into_iter().skip(first).take(count).collect(), total))
    }
}

impl Source {
    fn problems(&self, context: &Context) -> Result<Vec<Problem>, Lack> {
        let puzzles = |is_wanted: &dyn Fn(&Puzzle) -> bool| {
            let set = ready(context.library.puzzles())?;
            let wanted = set.puzzles.iter().filter(|puzzle| is_wanted(puzzle));
            Ok(wanted.map(|puzzle| Problem::of(puzzle, Task::Puzzle(puzzle.clone()))).collect())
        };
        match *self {
            Self::Theme(theme) => puzzles(&|puzzle| puzzle.theme == Some(theme)),
            Self::Difficulty(grade) => puzzles(&|puzzle| puzzle.grade == grade),
            Self::Chapter(theme) => {
                let syllabus = ready(&context.library.course)?;
                let mut problems = Vec::new();
                for exercise in syllabus.chapter(theme).iter().filter(|one| one.against.is_none()) {
                    let task = Task::Words(syllabus.text(&exercise.id).into());
                    let remark = syllabus.text(&format!("{}.done", exercise.id)).into();
                    let also_right = other_right_moves(&exercise.puzzle);
                    problems.push(Problem {
                        remark,
                        also_right,
                        ..Problem::of(&exercise.puzzle, task)
                    });
                }
                Ok(problems)
            }
            Self::Study(id) => {
                let content = context.saved.study(id).and_then(|study| study.content());
                Ok(content.map_or(Vec::new(), |content| problems_in(&content.tree)))
            }
        }
    }
}

impl Problem {
    pub fn position(&self) -> Position {
        self.link.start
    }

    fn of(puzzle: &Puzzle, task: Task) -> Self {
        Self {
            link: PuzzleLink::to_known(puzzle.start),
            task,
            line: puzzle.line.clone(),
            also_right: Vec::new(),
            remark: String::new(),
        }
    }
}

fn ready<T>(file: &Fetched<T>) -> Result<&T, Lack> {
    match file {
        Fetched::Ready(data) => Ok(data),
        Fetched::Failed => Err(Lack::NotFetched),
        Fetched::NotAsked | Fetched::Loading => Err(Lack::Loading),
    }
}

fn other_right_moves(puzzle: &Puzzle) -> Vec<Move> {
    let is_right = |&one: &Move| puzzle.line.first() != Some(&one) && puzzle.miss(0, one).is_none();
    puzzle.start.moves().iter().copied().filter(is_right).collect()
}

/// Each move of the main line that has a comment or a variation is one to find. If none has, every
/// move is.
fn problems_in(tree: &Tree) -> Vec<Problem> {
    let line: Vec<NodeId> = tree.main_line().filter(|&node| node != NodeId::ROOT).collect();
    let is_marked = |node: NodeId| {
        let has_variations =
            tree.parent(node).is_some_and(|parent| tree.children(parent).len() > 1);
        has_variations || !tree.comment(node).is_empty()
    };
    let has_marks = line.iter().any(|&node| is_marked(node));
    let Some(&last) = line.last() else { return Vec::new() };
    let game = tree.game(last);
    let mut problems = Vec::new();
    for (index, &node) in line.iter().enumerate() {
        let moves = &game.moves()[index..];
        if (is_marked(node) || !has_marks)
            && let Some(link) = PuzzleLink::with_answer(game.positions()[index], &moves[..1])
        {
            problems.push(Problem {
                link,
                task: Task::StudysMove,
                line: moves.iter().copied().take(STUDY_ANSWER_MOVES).collect(),
                also_right: Vec::new(),
                remark: tree.comment(node).into(),
            });
        }
    }
    problems
}
