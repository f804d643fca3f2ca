//! What the player can ask of the analysis board.

use baghchal::Move;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Goes into the variation that has this move after so many moves of the line.
    Branch(usize, Move),
    /// Plays so many moves of the best line.
    FollowBest(usize),
    /// Makes the line through the move that is shown the main line.
    Promote,
    /// Deletes the move that is shown, and all that follows it.
    Delete,
    /// Takes back the last deletion.
    Restore,
    Comment(String),
    /// Names the study.
    Rename(String),
    /// Plays the line that the explanation speaks of, and takes it back.
    Watch,
    /// The same for the line of the better move.
    WatchBetter,
    /// Asks the worker again, after a failure or a cancelled review.
    Retry,
    CancelReview,
    ShowSummary,
    /// Goes to the reviewed game's position after this many moves.
    Inspect(usize),
    /// The same, while the graph is being dragged, so the page stays where it is.
    Slide(usize),
    /// Looks for a better move than the mistake with this index.
    TryAgain(usize),
    /// Goes to the player's next mistake, to find a better move.
    NextMistake,
    ShowSolution,
}
