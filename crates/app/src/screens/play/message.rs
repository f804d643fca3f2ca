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
    /// Starts another game, on the terms in the sheet for a new game. The present one is kept.
    Rematch,
    /// After a win, starts a game against the next opponent on the ladder.
    NextOpponent,
    /// Offers the computer a draw, or accepts its offer.
    OfferDraw,
    DeclineDraw,
    /// Gives the computer another try after its trouble.
    RetryComputer,
    /// Lets Hard take over from Master.
    UseHard,
    /// In a game between two people, leaves this side to a friend who moves by link, or with `None`
    /// plays both here.
    SetFriend(Option<Side>),
}
