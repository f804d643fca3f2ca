use baghchal::{Move, Point, Position, Value};

use crate::reason::Reason;

/// A move to explain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub position: Position,
    pub played: Move,
    /// Where the asker knows the move to be a mistake, the line that punishes it, which may be empty.
    pub mistake: Option<Vec<Move>>,
    /// A move that the asker knows to be right. No other is then said to have been missed, since a search may err.
    pub better: Option<Move>,
}

/// What a move achieves or, if it is a mistake, what it allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub position: Position,
    pub played: Move,
    /// The mover's exact value before the move. `None` if it is not proved.
    pub before: Option<Value>,
    /// The mover's exact value after it. It is known whenever `before` is.
    pub after: Option<Value>,
    pub reason: Option<Reason>,
    /// The moves after `played` that show the reason or, for a mistake that has none, best play.
    pub line: Vec<Move>,
    /// The points that the reason speaks of.
    pub points: Vec<Point>,
}
