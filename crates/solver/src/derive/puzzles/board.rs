//! Facts that can be read off a board.

use baghchal::internals::{self, BOARD, adjacent, after, bits, landings};
use baghchal::{Point, Position, Side};

/// A set of points, with a bit for each [`Point::index`].
pub type Points = u32;

pub const EDGE: Points = 0b11111_10001_10001_10001_11111;

pub fn bit(point: Point) -> Points {
    1 << point.index()
}

/// Whether no goat can be jumped.
pub fn is_safe(position: &Position) -> bool {
    position.threatened_goats().is_empty()
}

/// Whether the goats, who are to move, can leave no goat to be jumped.
pub fn has_safe_move(position: &Position) -> bool {
    position.moves().into_iter().any(|mv| is_safe(&after(position, mv)))
}

/// How many moves the tigers have, whoever's turn it is.
pub fn tiger_moves(position: &Position) -> usize {
    let (tigers, goats) = (bits(position.tigers()), bits(position.goats()));
    internals::position(tigers, goats, Side::Tigers, position.goats_in_hand(), position.goats_captured()).moves().len()
}

/// How many of those moves are steps.
pub fn tiger_steps(position: &Position) -> u32 {
    let empty = !bits(position.tigers()) & !bits(position.goats());
    position.tigers().map(|tiger| (adjacent(bit(tiger)) & empty).count_ones()).sum()
}

/// Where the tigers can get by `moves` while the goats stand still.
fn reach(position: &Position, moves: impl Fn(Points) -> Points) -> Points {
    let grow = |points: Points| points | moves(points) & !bits(position.goats());
    (0..BOARD.count_ones()).fold(bits(position.tigers()), |points, _| grow(points))
}

/// Where the tigers can get by steps alone.
pub fn walkable(position: &Position) -> Points {
    reach(position, adjacent)
}

/// The empty points to which no tiger can step or jump, in any number of moves.
pub fn holes(position: &Position) -> Points {
    let goats = bits(position.goats());
    BOARD & !goats & !reach(position, |points| adjacent(points) | landings(points, goats))
}

/// The points behind goats on which a tiger could land, now or after one step.
pub fn gaps(position: &Position) -> Points {
    let (tigers, goats) = (bits(position.tigers()), bits(position.goats()));
    landings(tigers | adjacent(tigers) & !goats, goats) & !goats & !tigers
}
