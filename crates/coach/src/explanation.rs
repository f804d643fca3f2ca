use baghchal::{Move, Point, Position, Value};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::reason::Reason;

/// A move to explain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    #[serde(with = "As::<DisplayFromStr>")]
    pub position: Position,
    #[serde(with = "As::<DisplayFromStr>")]
    pub played: Move,
    /// Where the asker knows the move to be a mistake, the line that punishes it, which may be
    /// empty.
    #[serde(with = "As::<Option<Vec<DisplayFromStr>>>")]
    pub mistake: Option<Vec<Move>>,
    /// A move that the asker knows to be right. No other is then said to have been missed, since a
    /// search may err.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub better: Option<Move>,
}

/// What a move achieves or, if it is a mistake, what it allows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    #[serde(with = "As::<DisplayFromStr>")]
    pub position: Position,
    #[serde(with = "As::<DisplayFromStr>")]
    pub played: Move,
    /// The mover's exact value before the move. `None` if it is not proved.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub before: Option<Value>,
    /// The mover's exact value after it. It is known whenever `before` is.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub after: Option<Value>,
    pub reason: Option<Reason>,
    /// The moves after `played` that show the reason or, for a mistake that has none, best play.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub line: Vec<Move>,
    /// The points that the reason speaks of.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub points: Vec<Point>,
}
