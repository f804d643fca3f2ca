use std::fmt;

use baghchal::{Move, Position, Report, Score};
use baghchal_coach::{Analysis, Explanation};
use baghchal_review::{Inaccuracy, Review};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::{As, DisplayFromStr};

use crate::review_json::{InaccuracyJson, ReviewJson};

/// What the worker tells the page about a request. It displays as the text of its message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    /// Answers a search.
    #[serde(serialize_with = "write_move", deserialize_with = "read_move")]
    Move {
        mv: Move,
        /// Whether the side that plays the move still has a hope of winning. If not, a draw suits
        /// it.
        hopes_to_win: bool,
    },
    /// Answers a request for a review.
    Review {
        #[serde(with = "ReviewJson")]
        review: Review,
        #[serde(with = "As::<Vec<InaccuracyJson>>")]
        inaccuracies: Vec<Inaccuracy>,
        /// For each move, whether some legal move would have lowered the mover's value. Empty
        /// unless the review is exact.
        critical: Vec<bool>,
    },
    /// Answers a request to explain a move.
    Explanation(Explanation),
    /// What is known so far about a position. Until it is complete, the same request takes it
    /// further.
    Analysis(Analysis),
    Endgame(#[serde(with = "As::<DisplayFromStr>")] Position),
    /// The percentage of the work that is done. It may come any number of times before the answer.
    Progress(u8),
    /// The request made no sense, or asked for a move that cannot be given.
    Refused,
}

/// Writes the move alone. The hope stands beside the reply, in the [`Message`].
fn write_move<S: Serializer>(mv: &Move, _: &bool, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(mv)
}

/// There is hope unless the message says otherwise.
fn read_move<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(Move, bool), D::Error> {
    Ok((As::<DisplayFromStr>::deserialize(deserializer)?, true))
}

impl Reply {
    pub fn parse(text: &str) -> Option<Self> {
        let message: Message = serde_json::from_str(text).ok()?;
        Some(match (message.reply, message.hopes_to_win) {
            (Self::Move { mv, .. }, Some(hopes_to_win)) => Self::Move { mv, hopes_to_win },
            (reply, _) => reply,
        })
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::of(self.clone()).fmt(f)
    }
}

/// A reply as it is sent.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    reply: Reply,
    /// Comes with a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    hopes_to_win: Option<bool>,
    /// Only tests and benchmarks read these.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    statistics: Option<Statistics>,
}

#[derive(Serialize)]
struct Statistics {
    depth: u32,
    nodes: u64,
    score: (&'static str, i32),
    micros: u64,
}

impl Message {
    fn of(reply: Reply) -> Self {
        let hopes_to_win = match reply {
            Reply::Move { hopes_to_win, .. } => Some(hopes_to_win),
            _ => None,
        };
        Self { reply, hopes_to_win, statistics: None }
    }

    /// The move that a search found, with its statistics.
    pub fn of_search(report: &Report, hopes_to_win: bool, elapsed_ms: f64) -> Self {
        let score = match report.score() {
            Score::Estimate(estimate) => ("estimate", estimate),
            Score::Mate(turns) => ("mate", turns),
            _ => ("draw", 0),
        };
        let micros = (elapsed_ms * 1000.0) as u64;
        let statistics = Statistics { depth: report.depth(), nodes: report.nodes(), score, micros };
        let reply = Reply::Move { mv: report.best_move(), hopes_to_win };
        Self { statistics: Some(statistics), ..Self::of(reply) }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
