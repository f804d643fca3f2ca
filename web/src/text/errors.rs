//! What is wrong with a move, a link, a record or a file.

use baghchal::{IllegalMove, PositionError};
use baghchal_app::board::Objection;
use baghchal_app::dialogs::import::Problem;
use baghchal_records::{Error, Tree, TreeError};

use super::game::by_side;
use super::storage;
use super::table::{Text, number};

pub fn objection(objection: Objection) -> String {
    match objection {
        Objection::Illegal(reason) => Text::Refused.with(&[&illegal(reason)]),
        Objection::Stuck(side, point) => {
            by_side(side, Text::RefusedGoatBlocked, Text::RefusedTigerTrapped).with(&[&point])
        }
        Objection::Unreachable(side, point) => {
            by_side(side, Text::RefusedNoGoatReaches, Text::RefusedNoTigerReaches).with(&[&point])
        }
        Objection::LookingBack => Text::RefusedWhileViewing.to_string(),
        Objection::FriendsTurn => Text::RefusedFriendsTurn.to_string(),
        Objection::Unavailable => Text::RefusedHere.to_string(),
    }
}

pub fn import_problem(problem: &Problem) -> String {
    match problem {
        Problem::Empty => Text::ImportEmpty.to_string(),
        Problem::FileTooLarge => Text::ImportTooLarge.to_string(),
        Problem::FileUnreadable => Text::ImportUnreadable.to_string(),
        Problem::NoDecoder => Text::ImportNoDecoder.to_string(),
        Problem::Backup(error) => storage::refused_backup(*error),
        Problem::Variations(error) => Text::BadVariations.with(&[&read_error(error)]),
        Problem::Text(error) => Text::ImportRefused.with(&[&read_error(error)]),
    }
}

/// A clause, without a capital or a full stop, as are all that follow.
pub fn read_error(error: &Error) -> String {
    match error {
        Error::TooLarge => Text::ErrorTooLarge.to_string(),
        Error::NoGame => Text::ErrorNoGame.to_string(),
        Error::Unclosed { bracket, line } => Text::ErrorUnclosed.with(&[bracket, &number(line)]),
        Error::NotAMove { number: place, text } => {
            Text::ErrorNotAMove.with(&[&number(place), text])
        }
        Error::Illegal { number: place, text, reason } => {
            Text::ErrorIllegal.with(&[&number(place), text, &illegal(*reason)])
        }
        Error::Position { text, reason } => {
            Text::ErrorPosition.with(&[text, &position_error(reason)])
        }
        Error::PositionFields(text) => Text::ErrorPosition.with(&[text, &Text::FenFields]),
        Error::Repetition(text) => Text::ErrorRepetition.with(&[text]),
        Error::Player(text) => Text::ErrorPlayer.with(&[text]),
        Error::NoHuman => Text::ErrorNoHuman.to_string(),
        Error::UnknownPart(text) => Text::ErrorUnknownPart.with(&[text]),
        Error::RepeatedPart(part) => Text::ErrorRepeatedPart.with(&[&part.name()]),
        Error::Id(text) => Text::ErrorId.with(&[text]),
        Error::End(text) => Text::ErrorEnd.with(&[text]),
        Error::EndContradictsResult { end, result } => {
            Text::ErrorEndContradicts.with(&[end, result])
        }
        Error::EndWithoutResult => Text::ErrorEndAlone.to_string(),
        Error::Result(text) => Text::ErrorResult.with(&[text]),
        Error::You(text) => Text::ErrorYou.with(&[text]),
        Error::TooDeep { limit, line } => Text::ErrorTooDeep.with(&[&number(line), &number(limit)]),
        Error::View(text) => Text::ErrorView.with(&[text]),
        Error::Variation(text) => Text::ErrorVariation.with(&[text]),
        Error::DiagramRow(text) => Text::ErrorDiagramRow.with(&[text, &Text::ErrorDiagramSigns]),
        Error::DiagramSign(sign) => Text::ErrorDiagramSign.with(&[sign, &Text::ErrorDiagramSigns]),
        Error::DiagramRows(rows) => Text::FenRowCount.count(rows),
        Error::Tree(error) => tree_error(*error),
        other => other.to_string(),
    }
}

pub fn tree_error(error: TreeError) -> String {
    match error {
        TreeError::Illegal(reason) => illegal(reason),
        TreeError::TooManyMoves => Text::ErrorTooManyMoves.count(Tree::MAX_MOVES),
        TreeError::CommentTooLong => Text::ErrorLongComment.count(Tree::MAX_COMMENT),
        TreeError::TooDeep => Text::ErrorDeepStudy.to_string(),
        _ => Text::ErrorLargeStudy.to_string(),
    }
}

pub fn position_error(error: &PositionError) -> String {
    match error {
        PositionError::RowCount(rows) => Text::FenRowCount.count(rows),
        PositionError::RowLength(row) => Text::FenRowLength.count(row),
        PositionError::Character(character) => Text::FenCharacter.with(&[character]),
        PositionError::Turn => Text::FenTurn.to_string(),
        PositionError::Count => Text::FenCount.to_string(),
        PositionError::TigerCount(tigers) => Text::FenTigerCount.count(tigers),
        PositionError::TooManyCaptured(captured) => Text::FenTooManyCaptured.count(captured),
        PositionError::GoatTotal(total) => Text::FenGoatTotal.count(total),
        _ => Text::FenFields.to_string(),
    }
}

fn illegal(reason: IllegalMove) -> String {
    let (text, point) = match reason {
        IllegalMove::GameOver => (Text::IllegalGameOver, None),
        IllegalMove::WrongTurn(side) => {
            (by_side(side, Text::IllegalGoatsTurn, Text::IllegalTigersTurn), None)
        }
        IllegalMove::NoGoatsInHand => (Text::IllegalNoGoatsInHand, None),
        IllegalMove::GoatsStillInHand => (Text::IllegalGoatsStillInHand, None),
        IllegalMove::NoPiece(point) => (Text::IllegalNoPiece, Some(point)),
        IllegalMove::Occupied(point) => (Text::IllegalOccupied, Some(point)),
        IllegalMove::NotAdjacent => (Text::IllegalNotAdjacent, None),
        IllegalMove::GoatsCannotJump => (Text::IllegalGoatsCannotJump, None),
        IllegalMove::NotAJump => (Text::IllegalNotAJump, None),
        IllegalMove::NoGoatToJump(point) => (Text::IllegalNoGoatToJump, Some(point)),
        IllegalMove::ThirdRepetition => (Text::IllegalThirdRepetition, None),
        IllegalMove::SecondRepetition => (Text::IllegalRepetition, None),
        _ => (Text::IllegalOther, None),
    };
    point.map_or(text.to_string(), |point| text.with(&[&point]))
}
