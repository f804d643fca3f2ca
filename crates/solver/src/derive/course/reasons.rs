//! Whether a learner without Master's data is shown why each wrong move is wrong.

use baghchal::{Engine, Move, Position, Value};
use baghchal_coach::{Contrast, Question, explain_by_search};

use crate::derive::puzzles::line::Line;
use crate::derive::puzzles::refutations::{answer, is_punished, wrong_moves};
use crate::derive::puzzles::values::{Timeless, Values};

/// A wrong move of which the page could only say that the difference is deep.
pub fn unexplained(values: &impl Values, engine: &mut Engine, line: &Line) -> Option<Move> {
    line.own_turns().find_map(|turn| {
        wrong_moves(values, &turn.before).into_iter().find(|&played| {
            let mistake = Some(answer(values, &turn.before, played));
            let question =
                Question { position: turn.before, played, mistake, better: Some(turn.mv) };
            explain_by_search(engine, &question, &mut Timeless).is_none_or(|found| {
                found.difference.is_none_or(|difference| difference.contrast == Contrast::Deep)
            })
        })
    })
}

/// Whether every move that throws a draw away is seen to lose a goat or the game. A missed win
/// shows itself.
pub fn harm_is_seen(values: &impl Values, line: &Line) -> bool {
    let is_seen = |position: &Position| {
        wrong_moves(values, position).into_iter().all(|wrong| is_punished(values, position, wrong))
    };
    values.value(&line.start) == Value::Win || line.own_turns().all(|turn| is_seen(&turn.before))
}
