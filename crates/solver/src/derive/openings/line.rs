//! A row of `lines.tsv`.

use std::fmt;

use baghchal::{Game, Move, Position, Side};
use baghchal_coach::chances::chances;

use super::plan::Plan;
use crate::solve::{Grade, GradedSolution};

pub const HEADER: &str = "plan\tkind\tfrom\tgrade\tchances\tmoves\tchoices";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Main,
    Reply,
    Trap,
}

pub struct Line {
    plan: String,
    kind: Kind,
    /// How many moves of the main line come before `moves`.
    pub from: usize,
    grade: Grade,
    /// The estimate of the score of the plan's side at the line's end, in percent.
    chances: u8,
    pub moves: Vec<Move>,
    /// For each turn of the plan's side: the grades of all its moves. A trap has none.
    choices: Vec<String>,
}

impl Line {
    /// The moves of `game` after the first `from`.
    pub fn new(
        solution: &GradedSolution,
        plan: &Plan,
        kind: Kind,
        game: &Game,
        from: usize,
    ) -> Self {
        let mut choices = Vec::new();
        for position in &game.positions()[from..game.moves().len()] {
            if kind != Kind::Trap && position.turn() == plan.side {
                choices.push(grades_of_moves(solution, position));
            }
        }
        let end = game.position();
        let grade = solution.grade(&end);
        let for_goats = chances(&end, Some(grade.value(end.turn())));
        let for_plan = if plan.side == Side::Goats { for_goats } else { 1.0 - for_goats };
        Self {
            plan: plan.id.clone(),
            kind,
            from,
            grade,
            chances: (100.0 * for_plan).round() as u8,
            moves: game.moves()[from..].to_vec(),
            choices,
        }
    }
}

/// A character for each move, in the order of their notation, which no change to the engine alters.
fn grades_of_moves(solution: &GradedSolution, position: &Position) -> String {
    let mut moves: Vec<_> = solution.moves(position).collect();
    moves.sort_by_cached_key(|(mv, ..)| mv.to_string());
    moves.iter().map(|(.., grade)| grade.to_string()).collect()
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { plan, from, grade, chances, .. } = self;
        let kind = match self.kind {
            Kind::Main => "main",
            Kind::Reply => "reply",
            Kind::Trap => "trap",
        };
        let moves: Vec<_> = self.moves.iter().map(Move::to_string).collect();
        write!(
            f,
            "{plan}\t{kind}\t{from}\t{grade}\t{chances}\t{}\t{}",
            moves.join(" "),
            self.choices.join(" ")
        )
    }
}
