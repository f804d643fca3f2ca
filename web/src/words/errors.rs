//! What is wrong with a link or a record.

use baghchal::PositionError;
use baghchal_records::Error;

use super::illegal;
use crate::text::Text;

/// A clause, without a capital or a full stop.
pub fn record_error(error: &Error) -> String {
    match error {
        Error::TooLarge => Text::ErrorTooLarge.with(&[]),
        Error::NoGame => Text::ErrorNoGame.with(&[]),
        Error::Unclosed { bracket, line } => Text::ErrorUnclosed.with(&[bracket, line]),
        Error::NotAMove { number, text } => Text::ErrorNotAMove.with(&[number, text]),
        Error::Illegal { number, text, reason } => Text::ErrorIllegal.with(&[number, text, &illegal(*reason)]),
        Error::Position { text, reason } => Text::ErrorPosition.with(&[text, &position_error(reason)]),
        Error::PositionFields(text) => Text::ErrorPosition.with(&[text, &Text::FenFields]),
        Error::Repetition(text) => Text::ErrorRepetition.with(&[text]),
        Error::Player(text) => Text::ErrorPlayer.with(&[text]),
        Error::NoHuman => Text::ErrorNoHuman.with(&[]),
        Error::UnknownPart(text) => Text::ErrorUnknownPart.with(&[text]),
        Error::RepeatedPart(part) => Text::ErrorRepeatedPart.with(&[&part.name()]),
    }
}

fn position_error(error: &PositionError) -> String {
    match error {
        PositionError::RowCount(rows) => Text::FenRowCount.with(&[rows]),
        PositionError::RowLength(row) => Text::FenRowLength.with(&[row]),
        PositionError::Character(character) => Text::FenCharacter.with(&[character]),
        PositionError::Turn => Text::FenTurn.with(&[]),
        PositionError::Count => Text::FenCount.with(&[]),
        PositionError::TigerCount(tigers) => Text::FenTigerCount.with(&[tigers]),
        PositionError::TooManyCaptured(captured) => Text::FenTooManyCaptured.with(&[captured]),
        PositionError::GoatTotal(total) => Text::FenGoatTotal.with(&[total]),
        _ => Text::FenFields.with(&[]),
    }
}
