//! What the reader gives for one game.

use baghchal::Side;

use crate::error::ReadError;
use crate::record::Record;
use crate::tree::Tree;

/// A game that [`find_games`](crate::find_games) found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The game, with its names and its declared result.
    pub record: Record,
    /// The receiver's side, where a link between two people names one.
    pub you: Option<Side>,
    /// Whether a link, or the tag `[View "analysis"]`, asks for the analysis board.
    pub analysis: bool,
    /// Whether the `Termination` tag says "time forfeit": the loser's clock ran out.
    pub is_out_of_time: bool,
    /// The game with its variations and comments, if it has any or has that tag, or what is wrong with them. Such a fault does not
    /// affect `record`.
    pub tree: Option<Result<Tree, ReadError>>,
}
