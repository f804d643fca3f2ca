//! Facts that can be read off a board.

use baghchal::internals::{self, BOARD, adjacent, bits, landings};
use baghchal::{Move, MoveList, Point, Position, Side};

/// A set of points, with a bit for each [`Point::index`].
pub type Points = u32;

pub const CORNERS: Points = 0b10001_00000_00000_00000_10001;
pub const EDGE: Points = 0b11111_10001_10001_10001_11111;
/// Where eight lines meet.
pub const CROSSINGS: Points = 0b00000_01010_00100_01010_00000;
/// A tiger that can reach no more points than this is in a pen.
pub const LARGEST_PEN: u8 = 5;

pub fn bit(point: Point) -> Points {
    1 << point.index()
}

pub fn size(points: Points) -> u8 {
    points.count_ones() as u8
}

// The engine inlines these for speed. One copy of each keeps the small worker small.
#[inline(never)]
pub fn moves(position: &Position) -> MoveList {
    position.moves()
}

#[inline(never)]
pub fn after(position: &Position, played: Move) -> Position {
    internals::after(position, played)
}

#[inline(never)]
pub fn threatened(position: &Position) -> Points {
    bits(position.threatened_goats())
}

pub fn trapped(position: &Position) -> Points {
    bits(position.trapped_tigers())
}

/// The same board with this side to move, which shows what that side threatens.
pub fn with_turn(position: &Position, turn: Side) -> Position {
    let (tigers, goats) = (bits(position.tigers()), bits(position.goats()));
    internals::position(tigers, goats, turn, position.goats_in_hand(), position.goats_captured())
}

pub fn tiger_moves(position: &Position) -> u8 {
    moves(&with_turn(position, Side::Tigers)).len() as u8
}

/// The points next to a tiger that it can step to.
pub fn tiger_targets(position: &Position) -> Points {
    let tigers = bits(position.tigers());
    adjacent(tigers) & !tigers & !bits(position.goats())
}

/// The position after each move of the goats that leaves no goat to be jumped, whoever's turn it is.
pub fn after_safe_moves(position: &Position) -> Vec<Position> {
    let position = with_turn(position, Side::Goats);
    let mut found = Vec::new();
    for &played in moves(&position).iter() {
        let next = after(&position, played);
        if threatened(&next) == 0 {
            found.push(next);
        }
    }
    found
}

/// The goats that one move of a tiger can put under threat.
pub fn exposed(position: &Position) -> Points {
    let position = with_turn(position, Side::Tigers);
    moves(&position).iter().fold(0, |found, &played| found | threatened(&after(&position, played)))
}

/// Where these tigers can get by steps and jumps while the goats stand still. Other tigers can make way.
pub fn reach(position: &Position, mut tigers: Points) -> Points {
    let goats = bits(position.goats());
    loop {
        let further = tigers | (adjacent(tigers) | landings(tigers, goats)) & !goats;
        if further == tigers {
            return tigers;
        }
        tigers = further;
    }
}

pub fn holes(position: &Position) -> Points {
    BOARD & !bits(position.goats()) & !reach(position, bits(position.tigers()))
}

/// The holes that one position has and the other lacks, if it has more of them. A hole that only shifts is not new.
pub fn extra_holes(position: &Position, other: &Position) -> Points {
    let (more, fewer) = (holes(position), holes(other));
    if size(more) > size(fewer) { more & !fewer } else { 0 }
}

/// A tiger that is in a pen in one position and has clearly more room in the other, and the size of its pen.
pub fn penned_tiger(position: &Position, other: &Position) -> Option<(Points, u8)> {
    position.tigers().map(bit).find_map(|tiger| {
        let pen = size(reach(position, tiger));
        (pen <= LARGEST_PEN && size(reach(other, tiger)) > pen + 1).then_some((tiger, pen))
    })
}
