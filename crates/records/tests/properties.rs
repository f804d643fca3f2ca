//! What holds for any game and for any text.

use baghchal::{Game, Position, Repetition};
use baghchal_records::{Record, SharedGame, decode, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Pieces of every notation, so that random text gets past the readers' first checks.
const PIECES: &[&str] = &[
    "c3",
    "a1",
    "-",
    "b2",
    "x",
    "×",
    "–",
    "G33",
    "B5142",
    "Bx",
    "1.",
    "1...",
    "2",
    "99999999999999999999",
    " ",
    " ",
    " ",
    "\n",
    "\r",
    "{",
    "}",
    "｝",
    "(",
    ")",
    "[",
    "]",
    "\"",
    "“",
    "\\",
    ";",
    ":",
    ",",
    "#",
    "%",
    "%2F",
    "&",
    "=",
    "fen=",
    "moves=",
    "FEN",
    "Result",
    "*",
    "1-0",
    "½",
    "T3T/5/5/5/T3T",
    "B3B/5/5/5/B3B",
    "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT",
    " g ",
    " t ",
    "20",
    "0",
    "@",
    "c0",
    "m",
    "/",
    "_",
    "बाघ",
    "\u{FEFF}",
    "\0",
    "title",
];

/// A random game, begun somewhere along another.
fn game() -> impl Strategy<Value = Game> {
    let rule = select(&[Repetition::Draw, Repetition::Forbid, Repetition::Strict][..]);
    (vec(any::<Index>(), 0..150), prop_oneof![Just(0), 0..60usize], rule).prop_map(
        |(choices, skipped, rule)| {
            let mut game = Game::new(Position::START, rule);
            for (ply, choice) in choices.iter().enumerate() {
                if ply == skipped {
                    game = Game::new(game.position(), rule);
                }
                let moves: Vec<_> = game.legal_moves().into_iter().collect();
                if !moves.is_empty() {
                    game.play(*choice.get(&moves)).unwrap();
                }
            }
            game
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn records_round_trip_alone_and_together(games in vec(game(), 1..4), name in "[!-~]{0,20}[a-z]") {
        let named = |game| {
            let mut record = Record::new(game);
            record.goats = Some(format!("A{name}"));
            record
        };
        let records: Vec<_> = games.into_iter().map(named).collect();
        let text: Vec<_> = records.iter().map(Record::to_string).collect();
        let read: Result<Vec<_>, _> = read(&text.join("\n\n")).unwrap().into_iter().collect();
        prop_assert_eq!(read, Ok(records));
    }

    #[test]
    fn links_round_trip_through_both_readers(game in game()) {
        let mut record = Record::new(game);
        let link = SharedGame::from(&record);
        record.link = Some(link.clone());
        prop_assert_eq!(read(&link.to_string()), Ok(vec![Ok(record)]));
        prop_assert_eq!(SharedGame::parse(&link.to_string()), Ok(Some(link)));
    }

    #[test]
    fn case_wrapping_and_phone_dashes_change_nothing(game in game(), gap in select(&[" ", "\n", "\r\n\r\n", "\t"][..])) {
        let text = Record::new(game.clone()).to_string();
        let messy = text.replace(' ', gap).replace('-', "–").replace('x', "×").to_uppercase();
        prop_assert_eq!(read(&messy), Ok(vec![Ok(Record::new(game))]));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5_000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_or_refused_in_printable_words(
        text in prop_oneof![any::<String>(), vec(select(PIECES), 0..30).prop_map(|pieces| pieces.concat())],
    ) {
        let entries = read(&text).unwrap_or_else(|error| vec![Err(error)]);
        prop_assert!(!entries.is_empty());
        for error in entries.into_iter().filter_map(Result::err).chain(SharedGame::parse(&text).err()) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }

    #[test]
    fn any_bytes_are_read_or_refused(bytes in vec(any::<u8>(), 0..200)) {
        prop_assert!(read(&decode(&bytes)).map_or(true, |entries| !entries.is_empty()));
    }
}
