//! The answers to wrong moves.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use baghchal::internals::after;
use baghchal::{Move, Position, Side, Value};
use baghchal_coach::board::tiger_moves;

use super::forced_win;
use super::line::{Line, joined};
use super::values::Values;
use crate::play::random_player::is_natural;

/// How many moves a player can be asked to follow to a capture, and to a trap, where the tigers
/// have little choice.
const LONGEST_TO_CAPTURE: usize = 5;
const LONGEST_TO_TRAP: usize = 7;

/// The line by which the other side wins a goat or the game after a move, if it is short.
pub fn punishment(values: &impl Values, position: &Position, wrong: Move) -> Option<Vec<Move>> {
    let next = after(position, wrong);
    let limit = if next.turn() == Side::Tigers { LONGEST_TO_CAPTURE } else { LONGEST_TO_TRAP };
    if values.value(&next) != Value::Win {
        return None;
    }
    forced_win::line(values, &next, limit)
}

pub fn is_punished(values: &impl Values, position: &Position, wrong: Move) -> bool {
    punishment(values, position, wrong).is_some()
}

/// What a wrong move allows: a forced gain where one is near, else the best reply.
pub fn answer(values: &impl Values, position: &Position, wrong: Move) -> Vec<Move> {
    punishment(values, position, wrong)
        .unwrap_or_else(|| Vec::from_iter(best_reply(values, &after(position, wrong))))
}

/// Of the right moves, the one that shows most: a capture or a safe move, a threat, or a change in
/// the tigers' room.
fn best_reply(values: &impl Values, position: &Position) -> Option<Move> {
    let mut replies = position.moves().to_vec();
    replies.sort_by_cached_key(|&mv| {
        let next = after(position, mv);
        let room = tiger_moves(&next) as i32;
        let gain = match position.turn() {
            Side::Tigers => (next.threatened_goats().len(), room),
            Side::Goats => (0, -room),
        };
        Reverse((values.urgency(position, mv), is_natural(mv, &next), gain))
    });
    let value = values.value(position);
    replies.into_iter().find(|&mv| values.left_by(position, mv) == value)
}

pub fn wrong_moves(values: &impl Values, position: &Position) -> Vec<Move> {
    let value = values.value(position);
    position.moves().into_iter().filter(|&mv| values.left_by(position, mv) < value).collect()
}

/// The column of refutations, in which wrong moves with the same value and answer share a group.
pub fn column(values: &impl Values, line: &Line) -> String {
    let at_turn = |position: Position| {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for wrong in wrong_moves(values, &position) {
            let key =
                (values.left_by(&position, wrong), joined(&answer(values, &position, wrong), " "));
            groups.entry(key).or_default().push(wrong);
        }
        let groups = groups
            .iter()
            .map(|((value, answer), wrong)| format!("{value} {} {answer}", joined(wrong, "/")));
        groups.collect::<Vec<_>>().join(",")
    };
    line.own_turns().map(|turn| at_turn(turn.before)).collect::<Vec<_>>().join("|")
}
