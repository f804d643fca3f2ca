use baghchal::{Move, Position, Value};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

/// What is known so far about a position's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    #[serde(with = "As::<DisplayFromStr>")]
    pub position: Position,
    /// Every one of [`Position::moves`], the best first.
    pub candidates: Vec<Candidate>,
    /// Best play, starting with the first candidate. It is empty until the ranking is settled.
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub line: Vec<Move>,
    pub distance: Option<Distance>,
    pub is_complete: bool,
}

/// A legal move, and how good it is for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    #[serde(with = "As::<DisplayFromStr>")]
    pub played: Move,
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub value: Option<Value>,
    /// The moves of best play to the next capture or the end, counting this one.
    pub distance: Option<u8>,
    /// For a drawing move, the estimate of the mover's expected score, in percent.
    pub chances: Option<u8>,
}

impl Candidate {
    pub const fn unknown(played: Move) -> Self {
        Self { played, value: None, distance: None, chances: None }
    }
}

/// How many moves best play takes in a position that one side wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Distance {
    pub moves: u8,
    /// Whether the last of them ends the game. Otherwise it is the next capture.
    pub to_end: bool,
}

impl Analysis {
    /// The value for the side to move, once it is known.
    pub fn value(&self) -> Option<Value> {
        if let Some(outcome) = self.position.outcome() {
            return Some(if outcome.winner() == Some(self.position.turn()) {
                Value::Win
            } else {
                Value::Loss
            });
        }
        let values = || self.candidates.iter().map(|candidate| candidate.value);
        values().max()?.filter(|&best| best == Value::Win || values().all(|value| value.is_some()))
    }
}
