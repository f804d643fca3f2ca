//! What the player can ask of the play screen.

use baghchal::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Undo,
    Redo,
    AskForHint,
    /// Shows how the last goat was lost, until the board is touched.
    ShowLoss,
    SetName(Side, String),
    /// Starts a new game with the same players. The present one is kept.
    /// Two players at one screen change sides, once their game has ended.
    Rematch,
    /// A rematch in which the players change sides.
    SwapSides,
    /// A rematch against the next opponent on the ladder.
    NextLevel,
    /// Gives the computer another try after its trouble.
    RetryComputer,
    /// Lets Hard take over from Master.
    UseHard,
    /// In a game between two people, leaves this side to a friend who moves by link, or with `None`
    /// plays both here.
    SetFriend(Option<Side>),
}
