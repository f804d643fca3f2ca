//! What the board can be asked to draw besides the pieces, and the inputs that it refuses.

use baghchal::{Move, Point, Position, Side};

#[derive(Clone, Debug, PartialEq, Default)]
pub struct Marks {
    /// Goats with a red ring.
    pub threatened: Vec<Point>,
    /// Tigers with a blue dashed ring.
    pub trapped: Vec<Point>,
    /// The points that an instruction speaks of.
    pub highlighted: Vec<Point>,
}

impl Marks {
    /// The marks of ordinary play: trapped tigers, and on the tigers' turn the goats that they can take.
    pub fn of(position: &Position) -> Self {
        let mut marks = Self { trapped: position.trapped_tigers().into_iter().collect(), ..Self::default() };
        if position.turn() == Side::Tigers && position.outcome().is_none() {
            marks.threatened = position.threatened_goats().into_iter().collect();
        }
        marks
    }
}

/// A move drawn over the board. A placement is drawn as a ring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub of: Move,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Good,
    Bad,
}

/// Input that is not one of the legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The board takes no moves just now.
    Locked,
    /// A piece that has no move, or belongs to the other side.
    Piece(Point),
    /// An empty point that nothing can reach.
    Unreachable(Point),
    /// A step or a jump that is not allowed.
    Move(Move),
}
