use baghchal::{Move, Point, Position, Value};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::difference::Difference;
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
    /// The move to compare a mistake with. Without one, the explainer takes the sound move that
    /// shows the plainest difference.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub better: Option<Move>,
}

/// What a move achieves or, if it is a mistake, how it differs from a better one.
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
    /// A mistake has none.
    pub reason: Option<Reason>,
    /// Only a mistake has one, and only if a better move is known.
    pub difference: Option<Difference>,
    /// The moves after `played` that show the reason or the difference.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub line: Vec<Move>,
    /// The points that the reason or the difference speaks of.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub points: Vec<Point>,
}
