//! What the board can be asked to draw besides the pieces.

use baghchal::{Move, Point, Position, Side};

#[derive(Clone, PartialEq, Default)]
pub struct Marks {
    /// Goats with a red ring.
    pub threatened: Vec<Point>,
    /// Tigers with a blue dashed ring.
    pub trapped: Vec<Point>,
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
#[derive(Clone, Copy, PartialEq)]
pub struct Arrow {
    pub of: Move,
    pub tone: Tone,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Good,
    Bad,
}
