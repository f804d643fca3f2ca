//! A position that the player got wrong, and when it comes back.

use baghchal::{Move, Position, Value};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr, StringWithSeparator, formats::SpaceSeparator};

use crate::learning::{Grade, Puzzle};

/// The days until it comes back, by how often it has been solved since. After the last, it is
/// learnt.
const INTERVALS: [u32; 5] = [1, 3, 7, 16, 35];

/// A card for a plan of the opening guide has this and the plan's id, in place of a FEN.
pub(super) const PLAN: &str = "plan ";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flashcard {
    pub fen: String,
    /// How often it has changed. Of two copies the one with more changes is kept, whatever their
    /// clocks said.
    changes: u32,
    /// The day on which it was last tried.
    day: u32,
    /// How many times in a row it has been solved when it was due.
    solved: u32,
    /// Where it comes from a game. Otherwise it is one of the puzzles.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    #[serde(with = "As::<DisplayFromStr>")]
    pub played: Move,
    /// The moves that keep the value, the best first.
    #[serde(with = "As::<StringWithSeparator<SpaceSeparator, Move>>")]
    pub keeping: Vec<Move>,
    pub was_winning: bool,
    /// Whether `keeping` is certain.
    pub is_exact: bool,
}

impl Flashcard {
    pub(crate) fn new(fen: String, day: u32) -> Self {
        Self { fen, changes: 0, day, solved: 0, mistake: None }
    }

    pub(super) fn is_for_plan(&self) -> bool {
        self.fen.starts_with(PLAN) && self.mistake.is_none()
    }

    pub(crate) fn is_sound(&self) -> bool {
        let Ok(position) = self.fen.parse::<Position>() else { return self.is_for_plan() };
        let can_be_solved = |mistake: &Mistake| {
            mistake.keeping.first().is_some_and(|&best| position.play(best).is_ok())
        };
        self.mistake.as_ref().is_none_or(can_be_solved)
    }

    pub fn is_due(&self, today: u32) -> bool {
        // A card from the future means that the clock has been set back. A day's difference may
        // only be travel.
        let is_due_after =
            |&days: &u32| today >= self.day.saturating_add(days) || today + 1 < self.day;
        INTERVALS.get(self.solved as usize).is_some_and(is_due_after)
    }

    pub(crate) fn tried(&self, day: u32, is_solved: bool) -> Self {
        let solved = if is_solved { self.solved.saturating_add(1) } else { 0 };
        Self { day, solved, ..self.changed() }
    }

    pub(crate) fn changed(&self) -> Self {
        Self { changes: self.changes.saturating_add(1), ..self.clone() }
    }

    pub(crate) fn supersedes(&self, other: &Self) -> bool {
        (self.changes, self.day, other.solved) > (other.changes, other.day, self.solved)
    }

    /// The mistake as a puzzle.
    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        let mistake = self.mistake.as_ref()?;
        Some(Puzzle {
            fen: self.fen.clone(),
            start: self.fen.parse().ok()?,
            line: vec![*mistake.keeping.first()?],
            theme: None,
            grade: Grade::Medium,
            goal: if mistake.was_winning { Value::Win } else { Value::Draw },
            rating: 0,
            own_mistake: Some(mistake.played),
            also_right: Some(mistake.keeping.clone()),
            refutations: String::new(),
        })
    }
}
