//! The link to a puzzle: `#puzzle=FEN`, with `&answer=…` for a position that the game does not
//! have among its own.

use std::fmt;

use baghchal::{Move, Position, Value};
use baghchal_coach::Analysis;

use super::puzzle::{Grade, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleLink {
    pub start: Position,
    /// The right moves. With none, the puzzle is one of the game's own, or an exercise.
    pub answer: Vec<Move>,
}

impl PuzzleLink {
    pub fn to_known(start: Position) -> Self {
        Self { start, answer: Vec::new() }
    }

    /// `None` unless some of the legal moves are right and some are not.
    pub fn with_answer(start: Position, right: &[Move]) -> Option<Self> {
        let legal = moves_in_order(start);
        let answer: Vec<Move> = legal.iter().copied().filter(|one| right.contains(one)).collect();
        let has_choice = !answer.is_empty() && answer.len() < legal.len();
        if has_choice { Some(Self { start, answer }) } else { None }
    }

    /// The moves that keep a position's value are right. `None` until every value is known.
    pub(crate) fn of_analysis(analysis: &Analysis) -> Option<Self> {
        let best = analysis.value()?;
        let mut right = Vec::new();
        for candidate in &analysis.candidates {
            if candidate.value? == best {
                right.push(candidate.played);
            }
        }
        Self::with_answer(analysis.position, &right)
    }

    /// A move that wins at once is the best, even if the others win later.
    pub(crate) fn of_win_in_one(start: Position) -> Option<Self> {
        let winner = |&legal: &Move| start.play(legal).ok()?.outcome()?.winner();
        let mut right = moves_in_order(start);
        right.retain(|legal| winner(legal) == Some(start.turn()));
        Self::with_answer(start, &right)
    }

    /// Reads what [`Self::code`] has written.
    pub(crate) fn decode(start: Position, code: &str) -> Option<Self> {
        let bits = u64::from_str_radix(code, 16).ok()?;
        let legal = moves_in_order(start);
        if bits >> legal.len() != 0 {
            return None;
        }
        let marked = legal.into_iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
        Self::with_answer(start, &marked.map(|(_, right)| right).collect::<Vec<Move>>())
    }

    /// A bit for each legal move, so that reading the link does not give the answer away.
    pub(crate) fn code(&self) -> Option<String> {
        let mut bits = 0_u64;
        for (index, legal) in moves_in_order(self.start).iter().enumerate() {
            bits |= u64::from(self.answer.contains(legal)) << index;
        }
        if bits == 0 { None } else { Some(format!("{bits:x}")) }
    }

    /// The puzzle, if the link holds all of it.
    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        Some(Puzzle {
            fen: self.start.to_string(),
            start: self.start,
            line: vec![*self.answer.first()?],
            theme: None,
            grade: Grade::Medium,
            // The link does not say what is at stake, and this goal claims nothing of a wrong move.
            goal: Value::Win,
            rating: 0,
            own_mistake: None,
            also_right: Some(self.answer.clone()),
            refutations: String::new(),
        })
    }
}

impl fmt::Display for PuzzleLink {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#puzzle={}", self.start.to_string().replace(' ', "_"))?;
        self.code().map_or(Ok(()), |code| write!(formatter, "&answer={code}"))
    }
}

/// By their notation, so that a link does not depend on the order in which the engine finds them.
fn moves_in_order(position: Position) -> Vec<Move> {
    let mut moves = position.moves().to_vec();
    moves.sort_by_cached_key(Move::to_string);
    moves
}
