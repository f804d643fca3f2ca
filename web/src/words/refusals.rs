//! Why the board did not take a move.

use baghchal::{Game, IllegalMove, Move, Repetition, Side};

use super::{by_side, sentence};
use crate::{board::Refusal, text::Text};

/// A whole sentence.
pub fn refusal(game: &Game, refusal: Refusal) -> String {
    let position = game.position();
    let is_placing = position.turn() == Side::Goats && position.goats_in_hand() > 0;
    // The position allows what only the game's history forbids.
    let is_forbidden = |matches: &dyn Fn(Move) -> bool| position.moves().into_iter().any(matches);
    let reason = match refusal {
        _ if game.outcome().is_some() => IllegalMove::GameOver,
        Refusal::Locked => IllegalMove::WrongTurn(position.turn()),
        Refusal::Move(attempt) => match game.check(attempt) {
            Err(reason) => reason,
            Ok(()) => return Text::RefusedHere.get().into(),
        },
        Refusal::Piece(point) if position.at(point) != Some(position.turn()) => {
            if is_placing {
                IllegalMove::Occupied(point)
            } else {
                IllegalMove::WrongTurn(position.turn())
            }
        }
        Refusal::Piece(_) if is_placing => IllegalMove::GoatsStillInHand,
        Refusal::Piece(point) if !is_forbidden(&|legal| legal.origin() == Some(point)) => {
            return by_side(position.turn(), Text::RefusedGoatBlocked, Text::RefusedTigerTrapped).with(&[&point]);
        }
        Refusal::Unreachable(point) if !is_forbidden(&|legal| legal.target() == point) => {
            return by_side(position.turn(), Text::RefusedNoGoatReaches, Text::RefusedNoTigerReaches).with(&[&point]);
        }
        Refusal::Piece(_) | Refusal::Unreachable(_) if game.repetition() == Repetition::Draw => {
            return Text::RefusedHere.get().into();
        }
        Refusal::Piece(_) | Refusal::Unreachable(_) => IllegalMove::ThirdRepetition,
    };
    sentence(&illegal(reason))
}

/// A clause, without a capital or a full stop.
pub fn illegal(reason: IllegalMove) -> String {
    let (text, point) = match reason {
        IllegalMove::GameOver => (Text::IllegalGameOver, None),
        IllegalMove::WrongTurn(side) => (by_side(side, Text::IllegalGoatsTurn, Text::IllegalTigersTurn), None),
        IllegalMove::NoGoatsInHand => (Text::IllegalNoGoatsInHand, None),
        IllegalMove::GoatsStillInHand => (Text::IllegalGoatsStillInHand, None),
        IllegalMove::NoPiece(point) => (Text::IllegalNoPiece, Some(point)),
        IllegalMove::Occupied(point) => (Text::IllegalOccupied, Some(point)),
        IllegalMove::NotAdjacent => (Text::IllegalNotAdjacent, None),
        IllegalMove::GoatsCannotJump => (Text::IllegalGoatsCannotJump, None),
        IllegalMove::NotAJump => (Text::IllegalNotAJump, None),
        IllegalMove::NoGoatToJump(point) => (Text::IllegalNoGoatToJump, Some(point)),
        IllegalMove::ThirdRepetition => (Text::IllegalThirdRepetition, None),
        _ => (Text::IllegalOther, None),
    };
    point.map_or(text.get().into(), |point| text.with(&[&point]))
}
