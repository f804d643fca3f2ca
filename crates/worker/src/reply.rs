use std::fmt;

use baghchal::{Move, Report, Score};
use baghchal_coach::{Analysis, Explanation};
use baghchal_review::Review;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::review_json::ReviewJson;

/// What the worker tells the page about a request. It displays as the text of its message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    /// Answers a search.
    Move(#[serde(with = "As::<DisplayFromStr>")] Move),
    /// Answers a request for a review.
    Review {
        #[serde(with = "ReviewJson")]
        review: Review,
        /// For each move, whether some legal move would have lowered the mover's value. Empty
        /// unless the review is exact.
        critical: Vec<bool>,
    },
    /// Answers a request to explain a move.
    Explanation(Explanation),
    /// What is known so far about a position. Until it is complete, the same request takes it
    /// further.
    Analysis(Analysis),
    /// The percentage of the work that is done. It may come any number of times before the answer.
    Progress(u8),
    /// The request made no sense, or asked for a move that cannot be given.
    Refused,
}

impl Reply {
    pub fn parse(text: &str) -> Option<Self> {
        serde_json::from_str::<Message>(text).ok().map(|message| message.reply)
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message { reply: self.clone(), statistics: None }.fmt(f)
    }
}

/// A reply as it is sent.
#[derive(Serialize, Deserialize)]
pub struct Message {
    reply: Reply,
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
    /// The move that a search found, with its statistics.
    pub fn of_search(report: &Report, elapsed_ms: f64) -> Self {
        let score = match report.score() {
            Score::Estimate(estimate) => ("estimate", estimate),
            Score::Mate(turns) => ("mate", turns),
            _ => ("draw", 0),
        };
        let micros = (elapsed_ms * 1000.0) as u64;
        let statistics = Statistics { depth: report.depth(), nodes: report.nodes(), score, micros };
        Self { reply: Reply::Move(report.best_move()), statistics: Some(statistics) }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
