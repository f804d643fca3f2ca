//! Best play in a won position, up to something that a player can see: the end of the game, or a
//! capture that keeps the tigers' win.

use baghchal::internals::after;
use baghchal::{Move, Position, Side, Value};
use baghchal_coach::board::{is_safe, tiger_moves};

use super::values::Values;

/// Tigers with more moves than this are too far from a trap to look for one.
const MOST_MOVES_NEAR_TRAP: u8 = 8;
/// Within this many moves of the end, trying every move is quicker than asking for a value.
const NEAR_END: usize = 3;

/// The winner's quickest way against the loser's slowest, if it takes at most `limit` moves.
pub fn line(values: &impl Values, position: &Position, limit: usize) -> Option<Vec<Move>> {
    let length = (1..=limit).step_by(2).find(|&length| wins_within(values, position, length))?;
    let mv = position.moves().into_iter().find(|&mv| succeeds(values, position, mv, length))?;
    if length == 1 {
        return Some(vec![mv]);
    }
    let next = after(position, mv);
    let defences = next.moves().into_iter().filter_map(|reply| {
        let at = after(&next, reply);
        Some(([vec![mv, reply], line(values, &at, length - 2)?].concat(), at))
    });
    // Among equals, the goats save as many as they can, and the tigers take one.
    let stubbornness = |(line, at): &(Vec<Move>, Position)| {
        (
            line.len(),
            line[1].captured().is_some(),
            is_safe(at),
            std::cmp::Reverse(at.threatened_goats().len()),
        )
    };
    defences.max_by_key(stubbornness).map(|(line, _)| line)
}

fn wins_within(values: &impl Values, position: &Position, length: usize) -> bool {
    position.moves().into_iter().any(|mv| succeeds(values, position, mv, length))
}

fn succeeds(values: &impl Values, position: &Position, mv: Move, length: usize) -> bool {
    let next = after(position, mv);
    let wins = || values.value(&next) == Value::Loss;
    if mv.captured().is_some() || next.outcome().is_some() {
        return wins();
    } else if length < 3
        || position.turn() == Side::Goats && tiger_moves(&next) > MOST_MOVES_NEAR_TRAP
    {
        return false;
    }
    let may_win =
        || wins() && values.distance(&next).is_none_or(|distance| usize::from(distance) < length);
    let replies_fail = || {
        next.moves().into_iter().all(|reply| wins_within(values, &after(&next, reply), length - 2))
    };
    (length <= NEAR_END || may_win()) && replies_fail()
}
