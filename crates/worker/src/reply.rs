use std::fmt;

use baghchal::Move;
use baghchal_review::Review;

use crate::{fields::Fields, review};

/// What the worker tells the page about a request.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// `move;MOVE`
    Move(Move),
    /// `review;…`
    Review(Review),
    /// `progress;PERCENT`, any number of times before the answer.
    Progress(u8),
    /// `refused`: the request made no sense, or asked for a move that cannot be given.
    Refused,
}

impl Reply {
    /// Ignores any further fields, such as the statistics that follow a move.
    pub fn parse(message: &str) -> Option<Self> {
        let mut fields = Fields::of(message);
        match fields.text()? {
            "move" => fields.value().map(Self::Move),
            "review" => review::read(&mut fields).map(Self::Review),
            "progress" => fields.value().map(Self::Progress),
            "refused" => Some(Self::Refused),
            _ => None,
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(best) => write!(f, "move;{best}"),
            Self::Review(found) => f.write_str("review").and_then(|()| review::write(f, found)),
            Self::Progress(percent) => write!(f, "progress;{percent}"),
            Self::Refused => f.write_str("refused"),
        }
    }
}
