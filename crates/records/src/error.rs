//! What can be wrong with a link or a record.

use baghchal::{IllegalMove, PositionError};

use crate::limits::{
    MAX_COMMENT, MAX_COMMENT_BYTES_IN_ALL, MAX_INPUT_BYTES, MAX_MOVES, MAX_NESTING,
};
use crate::link_part::LinkPart;
use crate::record::MoveNumber;
use crate::result::{End, GameResult};

/// Why a link, a record or a diagram was not read. Quoted input is short, and holds no control
/// characters.
///
/// ```
/// use baghchal_records::{Error, SharedGame};
///
/// let error = SharedGame::parse("#you=cats").unwrap_err();
/// assert_eq!(error, Error::You("cats".to_owned()));
/// assert_eq!(error.to_string(), "\"cats\" is not a side: use you=goats or you=tigers");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message documents it")]
#[non_exhaustive]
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
    #[error("\"{0}\" is not a repetition rule: use draw, forbid or strict")]
    Repetition(String),
    #[error("\"{0}\" is not a player: use human, easy, normal, hard, master or rung1 to rung10")]
    Player(String),
    #[error("at least one side must be human")]
    NoHuman,
    #[error(
        "\"{0}\" is not a part of a link: use fen, moves, goats, tigers, repetition, result, end, \
         you, view or game"
    )]
    UnknownPart(String),
    #[error("the link gives {} twice", .0.name())]
    RepeatedPart(LinkPart),
    #[error("\"{0}\" is not a result: use one of 1-0, 0-1 and 1/2-1/2")]
    Result(String),
    #[error("\"{0}\" is not a way to end a game: use resignation, time or agreement")]
    End(String),
    #[error(
        "end={end} does not fit result={result}: a win is by resignation or time, and a draw by agreement"
    )]
    EndContradictsResult { end: End, result: GameResult },
    #[error("the link gives end but no result")]
    EndWithoutResult,
    #[error("\"{0}\" is not a side: use you=goats or you=tigers")]
    You(String),
    #[error("\"{0}\" is not a view: use view=analysis")]
    View(String),
    #[error("\"{0}\" is not a game's id: use 1 to 16 letters and digits")]
    Id(String),
    #[error("the variations on line {line} are nested more than {limit} deep")]
    TooDeep { limit: usize, line: usize },
    /// The variations and comments pass one of a tree's limits.
    #[error(transparent)]
    Tree(#[from] TreeError),
    #[error("the move numbers in the variation \"{0}\" do not fit the moves before them")]
    Variation(String),
    #[error(
        "\"{0}\" is not a row of five points: write T for a tiger, G for a goat and . for an empty point"
    )]
    DiagramRow(String),
    #[error("a board has 5 rows, and the diagram has {0}")]
    DiagramRows(usize),
    #[error(
        "\"{0}\" can be read in two ways: write T for a tiger, G for a goat and . for an empty point"
    )]
    DiagramSign(char),
}

/// Why a [`Tree`](crate::Tree) refused a change. The tree is then as it was.
///
/// ```
/// use baghchal::Game;
/// use baghchal_records::{NodeId, Tree, TreeError};
///
/// let mut tree = Tree::new(&Game::default());
/// let essay = "a".repeat(Tree::MAX_COMMENT + 1);
/// assert_eq!(tree.set_comment(NodeId::ROOT, &essay), Err(TreeError::CommentTooLong));
/// ```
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

pub(crate) fn check_size(size: usize) -> Result<(), Error> {
    if size <= MAX_INPUT_BYTES { Ok(()) } else { Err(Error::TooLarge) }
}
