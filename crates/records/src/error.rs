//! What can be wrong with a link or a record.

use baghchal::{IllegalMove, PositionError};

use crate::limits::MAX_INPUT_BYTES;
use crate::record::MoveNumber;

/// Why a link or a record was not read. Quoted input is short, and holds no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum Error {
    #[error("the input is over 1 MB, which is too large to be a game record")]
    TooLarge,
    #[error("no game, position or link was found")]
    NoGame,
    #[error("the \"{bracket}\" on line {line} is never closed")]
    Unclosed { bracket: char, line: usize },
    #[error("move {number} \"{text}\" is not a move: write moves as c3, a1-b2 or a1xc3")]
    NotAMove { number: MoveNumber, text: String },
    #[error("move {number} {text} is illegal: {reason}")]
    Illegal { number: MoveNumber, text: String, reason: IllegalMove },
    #[error("the position \"{text}\" is not valid: {reason}")]
    Position { text: String, reason: PositionError },
    #[error("the position \"{0}\" lacks its side to move or its counts, or has text after them")]
    PositionFields(String),
    #[error("\"{0}\" is not a repetition rule: use draw or forbid")]
    Repetition(String),
    #[error("\"{0}\" is not a player: use human, easy, normal, hard or master")]
    Player(String),
    #[error("at least one side must be human")]
    NoHuman,
    #[error("\"{0}\" is not a part of a link: use fen, moves, goats, tigers, repetition, result or you")]
    UnknownPart(String),
    #[error("the link gives {} twice", .0.name())]
    RepeatedPart(LinkPart),
}

/// Why [`find_games`](crate::find_games) or [`SharedGame::parse`](crate::SharedGame::parse) refused its input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// One of the faults that [`Error`] lists.
    #[error(transparent)]
    Record(#[from] Error),
    /// A link's `result` has this value, which is not a result, or has several values.
    #[error("\"{0}\" is not a result: use one of 1-0, 0-1 and 1/2-1/2")]
    Result(String),
    /// A link's `you` has this value, which is not a side, or has several values.
    #[error("\"{0}\" is not a side: use you=goats or you=tigers")]
    You(String),
    /// Variations lie inside one another too many times.
    #[error("the variations on line {line} are nested more than {limit} deep")]
    TooDeep {
        /// The deepest nesting that is read.
        limit: usize,
        /// The line of the bracket that passes the limit, from 1.
        line: usize,
    },
}

impl ReadError {
    /// The nearest fault that [`Error`] can express, since that enum cannot grow.
    pub(crate) fn into_error(self) -> Error {
        match self {
            Self::Record(error) => error,
            Self::Result(value) => Error::UnknownPart(format!("result={value}")),
            Self::You(value) => Error::UnknownPart(format!("you={value}")),
            Self::TooDeep { line, .. } => Error::Unclosed { bracket: '(', line },
        }
    }
}

/// One of the `name=value` parts of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants are the parts' names")]
pub enum LinkPart {
    Fen,
    Moves,
    Goats,
    Tigers,
    Repetition,
}

impl LinkPart {
    /// The name as it stands in a link.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fen => "fen",
            Self::Moves => "moves",
            Self::Goats => "goats",
            Self::Tigers => "tigers",
            Self::Repetition => "repetition",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let parts = [Self::Fen, Self::Moves, Self::Goats, Self::Tigers, Self::Repetition];
        parts.into_iter().find(|part| name.trim_ascii().eq_ignore_ascii_case(part.name()))
    }
}

pub(crate) fn check_size(size: usize) -> Result<(), Error> {
    if size <= MAX_INPUT_BYTES { Ok(()) } else { Err(Error::TooLarge) }
}
