//! Finding a puzzle's line, and the answers to its wrong moves.

use baghchal::internals::after;
use baghchal::{Move, Position, Side, Value};

use super::forcing;
use crate::play::random_player::is_natural;
use crate::solve::Solution;

/// The player has at least this many moves to choose from at each turn.
const FEWEST_CHOICES: usize = 3;
const LONGEST_WIN: usize = 9;
const LONGEST_DEFENCE: usize = 5;
const LONGEST_REFUTATION: usize = 5;

/// A line of only moves and best replies that ends in something to see, if there is one from here.
pub fn find(solution: &Solution, position: &Position) -> Option<Vec<Move>> {
    only_move(solution, position)?;
    if solution.value(position) == Value::Draw {
        return defence(solution, position, LONGEST_DEFENCE);
    }
    let line = forcing::line(solution, position, LONGEST_WIN)?;
    let ends_as_themed = position.turn() == Side::Goats || line.last()?.captured().is_some();
    (ends_as_themed && turns(*position, &line).all(|(at, mv)| only_move(solution, &at) == Some(mv))).then_some(line)
}

/// The player's positions in a line, each with the move to find.
pub fn turns(start: Position, line: &[Move]) -> impl Iterator<Item = (Position, Move)> {
    line.iter().scan(start, |position, &mv| Some((std::mem::replace(position, after(position, mv)), mv))).step_by(2)
}

fn only_move(solution: &Solution, position: &Position) -> Option<Move> {
    let value = solution.value(position);
    let mut keeping = solution.moves(position).filter(|&(.., kept)| kept == value);
    let (mv, ..) = keeping.next()?;
    (keeping.next().is_none() && position.moves().len() >= FEWEST_CHOICES).then_some(mv)
}

/// The longest run of only moves that ends with a threat parried, or with the tigers breaking out.
fn defence(solution: &Solution, position: &Position, limit: usize) -> Option<Vec<Move>> {
    let mv = only_move(solution, position)?;
    let next = after(position, mv);
    let pressing = solution.moves(&next).filter(|&(.., value)| value == Value::Draw && limit > 2);
    let longer =
        pressing.filter_map(|(reply, at, _)| Some([vec![mv, reply], defence(solution, &at, limit - 2)?].concat()));
    let was_in_danger = position.turn() == Side::Tigers || !position.threatened_goats().is_empty();
    let seen_to_hold = was_in_danger && is_natural(mv, &next);
    // Going to and fro teaches nothing.
    let goes_back = |line: &Vec<Move>| mv.origin() == Some(line[2].target());
    longer.filter(|line| !goes_back(line)).max_by_key(Vec::len).or_else(|| seen_to_hold.then(|| vec![mv]))
}

/// How far a player must look to see through every wrong move that looks natural.
/// `None` if one of them is not punished in sight, so that nothing would show it to be wrong.
pub fn depth_to_refute_natural_moves(solution: &Solution, position: &Position, right: Move) -> Option<usize> {
    let mut tempting = solution.moves(position).filter(|(mv, next, _)| *mv != right && is_natural(*mv, next));
    tempting.try_fold(1, |deepest, (_, next, _)| {
        Some(deepest.max(1 + forcing::line(solution, &next, LONGEST_REFUTATION)?.len()))
    })
}

/// The wrong move, then what it allows: a forced gain where one is near, else the best reply.
pub fn refutation(solution: &Solution, position: &Position, wrong: Move) -> Vec<Move> {
    let next = after(position, wrong);
    let best_reply = || {
        let preference =
            |&(mv, at, value): &(Move, Position, Value)| (solution.preference(mv, &at, value), is_natural(mv, &at));
        solution.moves(&next).max_by_key(preference).map(|(mv, ..)| mv).into_iter().collect()
    };
    [vec![wrong], forcing::line(solution, &next, LONGEST_REFUTATION).unwrap_or_else(best_reply)].concat()
}
