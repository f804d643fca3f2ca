//! Finding a puzzle's line.

use baghchal::internals::after;
use baghchal::{Move, Position, Side, Value};
use baghchal_coach::board::{has_safe_move, is_safe};

use super::forced_win;
use super::line::Line;
use super::refutations::{is_punished, punishment};
use super::values::Values;
use crate::play::random_player::is_natural;

/// The player has at least this many moves to choose from at each turn.
const FEWEST_CHOICES: usize = 3;
const LONGEST_WIN: usize = 9;
const LONGEST_DEFENCE: usize = 5;

/// A line of only moves and best replies that ends in something to see, if there is one from here.
pub fn find(values: &impl Values, start: Position) -> Option<Line> {
    only_move(values, &start)?;
    if values.value(&start) == Value::Draw {
        return Some(Line { start, moves: defence(values, &start, LONGEST_DEFENCE)? });
    }
    let line = Line { start, moves: forced_win::line(values, &start, LONGEST_WIN)? };
    let is_seen = start.turn() == Side::Goats || line.moves.last()?.captured().is_some();
    let is_forced = line.own_turns().all(|turn| only_move(values, &turn.before) == Some(turn.mv));
    (is_seen && is_forced).then_some(line)
}

fn only_move(values: &impl Values, position: &Position) -> Option<Move> {
    if position.moves().len() < FEWEST_CHOICES {
        return None;
    }
    let mut right = values.right_moves(position);
    let first = right.next();
    if right.next().is_some() { None } else { first }
}

/// The longest run of only moves that ends with the goats safe or a sacrifice, or with the tigers
/// out of a trap.
fn defence(values: &impl Values, position: &Position, limit: usize) -> Option<Vec<Move>> {
    let mv = only_move(values, position)?;
    if values.value(position) != Value::Draw {
        return None;
    }
    depth_to_refute_natural_moves(values, position, mv)?;
    let next = after(position, mv);
    let pressing = next
        .moves()
        .into_iter()
        .filter(|&reply| limit > 2 && values.left_by(&next, reply) == Value::Draw);
    let longer = pressing.filter_map(|reply| {
        Some([vec![mv, reply], defence(values, &after(&next, reply), limit - 2)?].concat())
    });
    let is_seen_to_hold = || match position.turn() {
        Side::Goats => is_safe(&next) || has_safe_move(position),
        Side::Tigers => {
            let mut wrong = position.moves().into_iter().filter(|&other| other != mv);
            mv.captured().is_some() || wrong.all(|wrong| is_punished(values, position, wrong))
        }
    };
    // Going to and fro teaches nothing.
    let goes_back = |line: &Vec<Move>| mv.origin() == Some(line[2].target());
    let merit = |line: &Vec<Move>| (line.len(), line[1].captured().is_some());
    match longer.filter(|line| !goes_back(line)).max_by_key(merit) {
        None if is_seen_to_hold() => Some(vec![mv]),
        longest => longest,
    }
}

/// How far a player must look to see through every wrong move that looks natural.
/// `None` if one of them is not punished in sight, so that nothing would show it to be wrong.
pub fn depth_to_refute_natural_moves(
    values: &impl Values,
    position: &Position,
    right: Move,
) -> Option<usize> {
    let mut tempting = position
        .moves()
        .into_iter()
        .filter(|&mv| mv != right && is_natural(mv, &after(position, mv)));
    tempting
        .try_fold(1, |deepest, mv| Some(deepest.max(1 + punishment(values, position, mv)?.len())))
}
