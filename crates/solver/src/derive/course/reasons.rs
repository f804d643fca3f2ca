//! Whether a learner without Master's data is shown why each wrong move is wrong.

use baghchal::{Engine, Move, Position, Value};
use baghchal_coach::{Question, Reason, explain_by_search};

use crate::derive::puzzles::line::Line;
use crate::derive::puzzles::refutations::{answer, is_punished, wrong_moves};
use crate::derive::puzzles::values::{Timeless, Values};

/// What the page will say of a wrong move.
pub fn reason(values: &impl Values, engine: &mut Engine, position: Position, wrong: Move) -> Option<Reason> {
    let question = Question { position, played: wrong, mistake: Some(answer(values, &position, wrong)) };
    explain_by_search(engine, &question, &mut Timeless)?.reason
}

/// A wrong move that has no reason.
pub fn unexplained(values: &impl Values, engine: &mut Engine, line: &Line) -> Option<Move> {
    line.own_turns().find_map(|turn| {
        wrong_moves(values, &turn.before).into_iter().find(|&mv| reason(values, engine, turn.before, mv).is_none())
    })
}

/// Whether every move that throws a draw away is seen to lose a goat or the game. A missed win shows itself.
pub fn harm_is_seen(values: &impl Values, line: &Line) -> bool {
    let is_seen = |position: &Position| {
        wrong_moves(values, position).into_iter().all(|wrong| is_punished(values, position, wrong))
    };
    values.value(&line.start) == Value::Win || line.own_turns().all(|turn| is_seen(&turn.before))
}
