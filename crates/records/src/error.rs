//! What can be wrong with a link or a record.

use baghchal::{IllegalMove, PositionError};

use crate::limits::{MAX_COMMENT, MAX_COMMENT_BYTES_IN_ALL, MAX_INPUT_BYTES, MAX_MOVES, MAX_NESTING};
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
    #[error("\"{0}\" is not a player: use human, easy, normal, hard, master or rung1 to rung10")]
    Player(String),
    #[error("at least one side must be human")]
    NoHuman,
    #[error("\"{0}\" is not a part of a link: use fen, moves, goats, tigers, repetition, result, you or view")]
    UnknownPart(String),
    #[error("the link gives {} twice", .0.name())]
    RepeatedPart(LinkPart),
}

/// Why [`find_games`](crate::find_games), [`find_diagram`](crate::find_diagram) or
/// [`SharedGame::parse`](crate::SharedGame::parse) refused its input.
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
    /// A link's `view` has this value, which is not `analysis`, or has several values.
    #[error("\"{0}\" is not a view: use view=analysis")]
    View(String),
    /// The variations and comments pass one of a tree's limits.
    #[error(transparent)]
    Tree(#[from] TreeError),
    /// This variation has a move number that its line has not reached, or its numbers go backwards.
    #[error("the move numbers in the variation \"{0}\" do not fit the moves before them")]
    Variation(String),
    /// This line of a diagram is not five points.
    #[error("\"{0}\" is not a row of five points: write T for a tiger, G for a goat and . for an empty point")]
    DiagramRow(String),
    /// A diagram has this many rows, and not five.
    #[error("a board has 5 rows, and the diagram has {0}")]
    DiagramRows(usize),
    /// This sign in a diagram may mean either of two things.
    #[error("\"{0}\" can be read in two ways: write T for a tiger, G for a goat and . for an empty point")]
    DiagramSign(char),
}

/// Why a [`Tree`](crate::Tree) refused a change. The tree is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The move cannot be played there.
    #[error(transparent)]
    Illegal(IllegalMove),
    /// There would be more than [`Tree::MAX_MOVES`](crate::Tree::MAX_MOVES).
    #[error("a study holds at most {} moves", MAX_MOVES)]
    TooManyMoves,
    /// Variations would lie inside one another more than 100 times.
    #[error("variations can be nested at most {} deep", MAX_NESTING)]
    TooDeep,
    /// A comment would be longer than [`Tree::MAX_COMMENT`](crate::Tree::MAX_COMMENT).
    #[error("a comment holds at most {} characters", MAX_COMMENT)]
    CommentTooLong,
    /// The comments would take more than 800 kB, so the record might be too large to read again.
    #[error("a study holds at most {} kB of comments", MAX_COMMENT_BYTES_IN_ALL / 1000)]
    TooLarge,
}

impl ReadError {
    /// The nearest fault that [`Error`] can express, since that enum cannot grow.
    pub(crate) fn into_error(self) -> Error {
        match self {
            Self::Record(error) => error,
            Self::Result(value) => Error::UnknownPart(format!("result={value}")),
            Self::You(value) => Error::UnknownPart(format!("you={value}")),
            Self::TooDeep { line, .. } => Error::Unclosed { bracket: '(', line },
            Self::View(value) => Error::UnknownPart(format!("view={value}")),
            // `read` and `Link::parse` give neither trees nor diagrams, so they never meet these.
            Self::Tree(_) | Self::Variation(_) => Error::NoGame,
            Self::DiagramRow(_) | Self::DiagramRows(_) | Self::DiagramSign(_) => Error::NoGame,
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
