//! Facts that can be read off a board, for the coach's reasons and the solver's puzzles alike.

use baghchal::internals::{self, BOARD, adjacent, after, bits, landings, transform};
use baghchal::{Move, Point, Position, Side};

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

/// The goat that a move takes, if any.
pub fn prey(played: Move) -> Points {
    played.captured().map_or(0, bit)
}

pub fn size(points: Points) -> u8 {
    points.count_ones() as u8
}

pub fn threatened(position: &Position) -> Points {
    bits(position.threatened_goats())
}

/// Whether no goat can be jumped.
pub fn is_safe(position: &Position) -> bool {
    position.threatened_goats().is_empty()
}

/// Whether the goats, who are to move, can leave no goat to be jumped.
pub fn has_safe_move(position: &Position) -> bool {
    position.moves().into_iter().any(|played| is_safe(&after(position, played)))
}

/// The goat that a move of the goats leaves to be jumped: the one that `reply` takes, if it does.
pub fn sacrifice(position: &Position, played: Move, reply: Option<Move>) -> Option<Point> {
    if position.turn() == Side::Tigers {
        return None;
    }
    reply.and_then(Move::captured).or(after(position, played).threatened_goats().next())
}

pub fn trapped(position: &Position) -> Points {
    bits(position.trapped_tigers())
}

/// The same board with this side to move, which shows what that side threatens.
pub fn with_turn(position: &Position, turn: Side) -> Position {
    let tigers = bits(position.tigers());
    let goats = bits(position.goats());
    internals::position(tigers, goats, turn, position.goats_in_hand(), position.goats_captured())
}

/// How many moves the tigers have, whoever's turn it is.
pub fn tiger_moves(position: &Position) -> u8 {
    with_turn(position, Side::Tigers).moves().len() as u8
}

/// How many of those moves are steps.
pub fn tiger_steps(position: &Position) -> u8 {
    let targets = tiger_targets(position);
    position.tigers().map(|tiger| size(adjacent(bit(tiger)) & targets)).sum()
}

/// The points next to a tiger that it can step to.
pub fn tiger_targets(position: &Position) -> Points {
    let tigers = bits(position.tigers());
    adjacent(tigers) & !tigers & !bits(position.goats())
}

/// The position after each move of the goats that leaves no goat to be jumped, whoever's turn it
/// is.
pub fn after_safe_moves(position: &Position) -> Vec<Position> {
    let position = with_turn(position, Side::Goats);
    let mut found = Vec::new();
    for &played in position.moves().iter() {
        let next = after(&position, played);
        if is_safe(&next) {
            found.push(next);
        }
    }
    found
}

/// The goats that one move of a tiger can put under threat.
pub fn exposed(position: &Position) -> Points {
    let position = with_turn(position, Side::Tigers);
    position.moves().iter().fold(0, |found, &played| found | threatened(&after(&position, played)))
}

/// Where these tigers can get by steps and jumps while the goats stand still. Other tigers can make
/// way.
pub fn reach(position: &Position, tigers: Points) -> Points {
    let goats = bits(position.goats());
    spread(tigers, |points| (adjacent(points) | landings(points, goats)) & !goats)
}

/// Where the tigers can get by steps alone.
pub fn walkable(position: &Position) -> Points {
    let goats = bits(position.goats());
    spread(bits(position.tigers()), |points| adjacent(points) & !goats)
}

/// `points`, and all that any number of moves lead to.
fn spread(mut points: Points, one_move: impl Fn(Points) -> Points) -> Points {
    loop {
        let further = points | one_move(points);
        if further == points {
            return points;
        }
        points = further;
    }
}

/// The empty points to which no tiger can step or jump, in any number of moves.
pub fn holes(position: &Position) -> Points {
    BOARD & !bits(position.goats()) & !reach(position, bits(position.tigers()))
}

/// The points behind goats on which a tiger could land, now or after one step.
pub fn gaps(position: &Position) -> Points {
    let tigers = bits(position.tigers());
    let goats = bits(position.goats());
    landings(tigers | tiger_targets(position), goats) & !goats & !tigers
}

/// The holes that one position has and the other lacks, if it has more of them. A hole that only
/// shifts is not new.
pub fn extra_holes(position: &Position, other: &Position) -> Points {
    let more = holes(position);
    let fewer = holes(other);
    if size(more) > size(fewer) { more & !fewer } else { 0 }
}

/// The tigers that are in a pen.
pub fn penned(position: &Position) -> Points {
    let tigers = position.tigers().map(bit);
    tigers.filter(|&tiger| size(reach(position, tiger)) <= LARGEST_PEN).sum()
}

/// A tiger that can move, but only within a pen, in one position and has clearly more room in the other, and the size of
/// its pen.
pub fn penned_tiger(position: &Position, other: &Position) -> Option<(Points, u8)> {
    position.tigers().map(bit).find_map(|tiger| {
        let pen = size(reach(position, tiger));
        ((2..=LARGEST_PEN).contains(&pen) && size(reach(other, tiger)) > pen + 1)
            .then_some((tiger, pen))
    })
}

/// A move's image under one of the board's eight symmetries.
pub fn mirrored(played: Move, symmetry: u8) -> Move {
    let image = |point: Point| {
        let wanted = transform(bit(point), symmetry);
        Point::all().find(|&other| bit(other) == wanted).unwrap_or(point)
    };
    match played {
        Move::Place(point) => Move::Place(image(point)),
        Move::Step { from, to } => Move::Step { from: image(from), to: image(to) },
        Move::Capture { from, to } => Move::Capture { from: image(from), to: image(to) },
    }
}
