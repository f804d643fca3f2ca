//! Best play in a won position, up to something that a player can see: the end of the game, or a
//! capture that keeps the tigers' win.

use baghchal::{Move, Position, Value};

use crate::solve::Solution;

/// The winner's quickest way against the loser's slowest, if it takes at most `limit` moves.
pub fn line(solution: &Solution, position: &Position, limit: usize) -> Option<Vec<Move>> {
    let length = (1..=limit).step_by(2).find(|&length| wins_within(solution, position, length))?;
    let (mv, next, _) = solution.moves(position).find(|&candidate| succeeds(solution, candidate, length))?;
    if length == 1 {
        return Some(vec![mv]);
    }
    let defences = solution
        .moves(&next)
        .filter_map(|(reply, after, _)| Some([vec![mv, reply], line(solution, &after, length - 2)?].concat()));
    defences.max_by_key(Vec::len)
}

fn wins_within(solution: &Solution, position: &Position, length: usize) -> bool {
    solution.moves(position).any(|candidate| succeeds(solution, candidate, length))
}

fn succeeds(solution: &Solution, (mv, next, value): (Move, Position, Value), length: usize) -> bool {
    let replies_fail = || solution.variant.successors(next).all(|(_, after)| wins_within(solution, &after, length - 2));
    value == Value::Win && (mv.captured().is_some() || next.outcome().is_some() || length > 2 && replies_fail())
}
