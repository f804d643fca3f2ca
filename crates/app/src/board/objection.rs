//! Why the board did not take a move.

use baghchal::{Game, IllegalMove, Move, Point, Side};

use crate::board::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Illegal(IllegalMove),
    /// This side's piece on this point has no move.
    Stuck(Side, Point),
    /// None of this side's pieces can reach this point.
    Unreachable(Side, Point),
    /// The board shows an earlier position.
    LookingBack,
    /// The side to move is a distant friend's.
    FriendsTurn,
    /// The move is legal, but the board was not offering it.
    Unavailable,
}

impl Objection {
    pub(crate) fn to(refusal: Refusal, game: &Game) -> Self {
        let position = game.position();
        let turn = position.turn();
        let is_placing = turn == Side::Goats && position.goats_in_hand() > 0;
        // A move that the position has, and the game refuses, can only be a forbidden repetition.
        let first_such =
            |matches: &dyn Fn(&Move) -> bool| position.moves().into_iter().find(matches);
        let judge =
            |attempt: Move| game.check(attempt).map_or_else(Self::Illegal, |()| Self::Unavailable);
        match refusal {
            _ if game.outcome().is_some() => Self::Illegal(IllegalMove::GameOver),
            Refusal::Locked => Self::Illegal(IllegalMove::WrongTurn(turn)),
            Refusal::Move(attempt) => judge(attempt),
            Refusal::Piece(point) => match (position.at(point) == Some(turn), is_placing) {
                (false, true) => Self::Illegal(IllegalMove::Occupied(point)),
                (false, false) => Self::Illegal(IllegalMove::WrongTurn(turn)),
                (true, true) => Self::Illegal(IllegalMove::GoatsStillInHand),
                (true, false) => first_such(&|mv| mv.origin() == Some(point))
                    .map_or(Self::Stuck(turn, point), judge),
            },
            Refusal::Unreachable(point) => {
                first_such(&|mv| mv.target() == point).map_or(Self::Unreachable(turn, point), judge)
            }
        }
    }
}
