//! `baghchal-records`.

use std::fmt::Display;

use baghchal::{Game, IllegalMove, Level, PositionError, Side};
use baghchal_records::{
    Entry, Error, GameResult, Link, LinkPart, MAX_INPUT_BYTES, MoveNumber, Player, Record, read, read_bytes,
};

use crate::support::{Data, game};

// The traits that each type implements.
const _: () = {
    implement!(Link, Record: Data + Display);
    implement!(Player, GameResult, MoveNumber: Data + Copy + Display);
    implement!(Player: Default);
    implement!(Link: for<'a> From<&'a Record>);
    implement!(LinkPart: Data + Copy);
    implement!(Error: Data + std::error::Error);
};

// The signatures of functions, and the types of fields.
const _: () = {
    let _: fn(Entry) -> Result<Record, Error> = |entry| entry;
    let _: fn(&str) -> Result<Vec<Entry>, Error> = read;
    let _: fn(&[u8]) -> Result<Vec<Entry>, Error> = read_bytes;
    let _: fn(&str) -> Result<Option<Link>, Error> = Link::parse;
    let _: fn(LinkPart) -> &'static str = LinkPart::name;
    let _: fn(&Game) -> GameResult = GameResult::of;
    let _: fn(&Game, usize) -> MoveNumber = MoveNumber::of;
    let _: fn(usize, Side) -> MoveNumber = |pair, side| MoveNumber { pair, side };
    let _: fn(Game) -> Record = Record::new;
    let _: fn(&Record) -> GameResult = Record::result;
    let _: usize = MAX_INPUT_BYTES;

    let _: fn(char, usize) -> Error = |bracket, line| Error::Unclosed { bracket, line };
    let _: fn(MoveNumber, String) -> Error = |number, text| Error::NotAMove { number, text };
    let _: fn(MoveNumber, String, IllegalMove) -> Error =
        |number, text, reason| Error::Illegal { number, text, reason };
    let _: fn(String, PositionError) -> Error = |text, reason| Error::Position { text, reason };
    let _: [fn(String) -> Error; 4] = [Error::PositionFields, Error::Repetition, Error::Player, Error::UnknownPart];
    let _: fn(LinkPart) -> Error = Error::RepeatedPart;
};

/// It has no wildcard, so a new variant or field stops it from compiling.
fn quoted_text(error: Error) -> Option<String> {
    match error {
        Error::TooLarge | Error::NoGame | Error::NoHuman => None,
        Error::Unclosed { bracket: _, line: _ } | Error::RepeatedPart(_) => None,
        Error::NotAMove { number: _, text }
        | Error::Illegal { number: _, text, reason: _ }
        | Error::Position { text, reason: _ }
        | Error::PositionFields(text)
        | Error::Repetition(text)
        | Error::Player(text)
        | Error::UnknownPart(text) => Some(text),
    }
}

#[test]
fn closed_enums_keep_their_variants() {
    for part in [LinkPart::Fen, LinkPart::Moves, LinkPart::Goats, LinkPart::Tigers, LinkPart::Repetition] {
        let expected = match part {
            LinkPart::Fen => (0, "fen"),
            LinkPart::Moves => (1, "moves"),
            LinkPart::Goats => (2, "goats"),
            LinkPart::Tigers => (3, "tigers"),
            LinkPart::Repetition => (4, "repetition"),
        };
        assert_eq!((part as u8, part.name()), expected);
    }
    for player in [Player::Human, Player::Computer(Level::Hard)] {
        let name = match player {
            Player::Human => "human".to_owned(),
            Player::Computer(level) => level.to_string(),
        };
        assert_eq!(player.to_string(), name);
    }
    for result in [GameResult::Won(Side::Goats), GameResult::Drawn, GameResult::Unfinished] {
        let text = match result {
            GameResult::Won(Side::Goats) => "1-0",
            GameResult::Won(Side::Tigers) => "0-1",
            GameResult::Drawn => "1/2-1/2",
            GameResult::Unfinished => "*",
        };
        assert_eq!(result.to_string(), text);
    }
}

#[test]
fn a_link_is_written_and_read() {
    let link = Link { game: game("c3 a1-b2"), goats: Player::Human, tigers: Player::Computer(Level::Hard) };
    assert_eq!(link.to_string(), "#moves=c3,a1-b2&tigers=hard");
    assert_eq!(Link::parse("https://example.org/#moves=c3,a1-b2&tigers=hard"), Ok(Some(link)));
    assert_eq!(Link::parse("#top"), Ok(None));
}

#[test]
fn a_record_is_written_and_read() {
    let record = Record {
        game: game("c3 a1-b2"),
        goats: Some("human".to_owned()),
        tigers: Some("hard".to_owned()),
        date: Some("2026.01.02".to_owned()),
        title: None,
        declared: Some(GameResult::Won(Side::Tigers)),
    };
    let text = "[Goats \"human\"]\n[Tigers \"hard\"]\n[Date \"2026.01.02\"]\n[Result \"0-1\"]\n\n1. c3 a1-b2 0-1";
    assert_eq!(record.to_string(), text);
    assert_eq!(Link::from(&record).tigers, Player::Computer(Level::Hard));
    assert_eq!(read(text), Ok(vec![Ok(record)]));
    assert_eq!(read_bytes(text.as_bytes()), read(text));
    let _: fn(Record) -> Option<String> = |record| record.title;
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    assert_eq!(read(""), Err(Error::NoGame));
    assert_eq!(read(&" ".repeat(MAX_INPUT_BYTES + 1)), Err(Error::TooLarge));
    assert_eq!(Link::parse("#goats=easy&tigers=easy"), Err(Error::NoHuman));
    assert_eq!(Link::parse("#moves=c3,c3").err().and_then(quoted_text).as_deref(), Some("c3"));
}
