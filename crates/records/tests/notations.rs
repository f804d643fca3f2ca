//! Each notation, clean and as people really keep it.

use baghchal::{IllegalMove, Repetition, Side};
use baghchal_records::{Error, GameResult, MAX_INPUT_BYTES, Record, decode, read};
use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

const CLEAN: &str = "1. c3 a1-b2 2. d5 b2xd4 *";
const END: &str = "T2GT/3T1/5/5/4T g 18 1";

fn one(bytes: &[u8]) -> Result<Record, Error> {
    let mut games = read(&decode(bytes))?;
    assert_eq!(games.len(), 1, "{:?}: {games:?}", String::from_utf8_lossy(bytes));
    games.remove(0)
}

fn end_of(text: impl AsRef<[u8]>) -> String {
    match one(text.as_ref()) {
        Ok(record) => record.game.position().to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn messy_records_read_as_the_clean_one() {
    for text in [
        CLEAN,
        "1. C3 A1-B2 2. D5 B2XD4",
        "\u{FEFF}[Date \"2026.01.02\"]\r\n\r\n1. c3 a1-b2\r\n2. d5 b2xd4 *\r\n",
        "1. c3\ra1-b2 2.\r\rd5\rb2xd4",
        "1. c3 a1-\nb2 2. d5 b2xd4",
        "1. C3 A1–\r\nB2 2. d5 b2× \nd4",
        "c3\n\na1-b2\n\nd5\n\nb2xd4\n\n",
        "Ram v Sita, 12/05/2026\n\n1. c3 a1-b2 2. d5 b2xd4",
        "Game 1\nc3 a1-b2 d5 b2xd4",
        "C3 opening (b2 trap) 0-1\n======\n1. c3 a1-b2 2. d5 b2xd4",
        "My c3 game\nc3 a1-b2 d5 b2xd4",
        "1. Our first game\n1. c3 a1-b2 2. d5 b2xd4",
        "2026-01-02\n25.12.2026\nबाघचाल\nc3 a1-b2 d5 b2xd4",
        "Ram v Sita: 1. c3 a1-b2 2. d5 b2xd4",
        "Moves: c3, a1-b2, d5, b2xd4.",
        "1. c3 {the centre;\n e3 [was] safer} 1... a1-b2{!}2. d5?? $4 (2. d4 (2. a1)) b2xd4! ; ouch",
        "1. c3 a1–b2 2. d5 b2×d4",
        "1.c3\u{A0}a1 — b2\t2)d5 b2 x d4",
        "1 c3 a1b2 2 d5 b2d4",
        "c3; a1-b2; d5; b2xd4",
        "१. c3 a1-b2 २. d5 b2xd4",
        "```\n> 1. c3 a1-b2\n> 2. d5 b2xd4\n```",
        "[fen “t3t/5/5/5/t3t\nG 20 0”] [Repetition 'Draw']\n1. c3 a1-b2 2. d5 b2xd4",
        "1. c3 a1-b2 2. d5 b2xd4\n\nSent from my phone",
        "1. c3 a1-b2 2. d5 b2xd4 * to be continued\nbye",
        "1. G33 B5142 2.G14 Bx4224",
        "1. g33 b5142 2. g14 b×4224",
        "T3T/5/2G2/5/T3T t 19 0\n1… a1-b2 2. d5 b2xd4",
        "[FEN \"T3T/5/2G2/5/T3T t 19 0\"]\n1. ... a1-b2 2. d5 b2xd4",
        "Your move! https://example.org/a/b/c/#moves=c3%2Ca1-b2,d5,b2xd4&tigers=hard See you.",
        "#fen=T3T/5/2G2/5/T3T t 19 0&moves=a1-b2,d5,b2xd4",
    ] {
        assert_eq!(end_of(text), END, "{text}");
    }
}

#[test]
fn every_encoding_reads_the_same() {
    let text = "1. c3 a1–b2 2. d5 b2×d4";
    for mark in ["", "\u{FEFF}"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = format!("{mark}{text}").encode_utf16().flat_map(order).collect();
            assert_eq!(end_of(bytes), END);
        }
    }
    assert_eq!(end_of(b"Caf\xE9 game\n1. c3 a1\x96b2 2. d5 b2\xD7d4"), END);
}

#[test]
fn other_programs_positions_are_read() {
    for (text, fen) in [
        ("B3B/5/5/5/B3B G 0", "T3T/5/5/5/T3T g 20 0"),
        ("b2gb/3b1/5/5/4b g 2", END),
        ("BGGGB/GGGGG/GG1GG/GGGG1/BGGGB B 31", "TGGGT/GGGGG/GG1GG/GGGG1/TGGGT t 0 1"),
        ("TXXGT/XXXTX/XXXXX/XXXXX/XXXXT g @18 c1 mB4D2(C3) #t2", END),
        ("TXXGT/XXXTX/XXXXX/XXXXX/XXXXT g c1", END),
        ("txxgt/xxxtx/xxxxx/xxxxx/xxxxt G C1 - #", END),
        ("Position: T2GT/3T1/5/5/4T\ng 18 1", END),
    ] {
        assert_eq!(end_of(text), fen, "{text}");
    }
}

#[test]
fn impossible_positions_are_refused() {
    for text in [
        "T3T/5/5/5/T3T g 19 0",
        "T3T/5/5/T3T g 20 0",
        "T3T/5/2Q2/5/T3T g 19 0",
        "B3B/5/2G2/5/B3B G 0",
        "TXXXT/XXXXX/XXTXX/XXXXX/TXXXT g c0",
        "TXXXT/XXGXX/XXXXX/XXXXX/TXXXT g @20 c0",
    ] {
        assert!(matches!(one(text.as_bytes()), Err(Error::Position { .. })), "{text}");
    }
    assert!(matches!(one(b"T3T/5/5/5/T3T g"), Err(Error::PositionFields(_))));
}

#[test]
fn a_bad_move_is_named_and_never_skipped() {
    let error = one(b"1. c3 a1-b2 2. c3-c4").unwrap_err();
    let Error::Illegal { reason, .. } = &error else {
        panic!("{error}");
    };
    assert_eq!(error.to_string(), format!("move 2. c3-c4 is illegal: {reason}"));
    assert_eq!(*reason, IllegalMove::GoatsStillInHand);
    for (text, start) in [
        ("1. c3 a1-b2 2. d5 a5-c5", "move 2... a5-c5 is illegal"),
        ("1. B1122", "move 1. B1122 is illegal: it is the goats' turn"),
        ("1. f6 a1-b2", "move 1. \"f6\" is not a move"),
        ("1. oops a1-b2\n2. d5", "move 1. \"oops\" is not a move"),
        ("c3 oops\nd5", "move 1... \"oops\" is not a move"),
        ("c9\nc3 a1-b2", "move 1. \"c9\" is not a move"),
        ("c3 a1-b2\noops\nd5", "move 2. \"oops\" is not a move"),
        ("1. c3 a1-b2 2. 45", "move 2. \"45\" is not a move"),
        ("1. c3 \u{1B}x", "move 1... \"\u{FFFD}x\""),
        ("Title\n1. c3 {oops a1-b2", "the \"{\" on line 2 is never closed"),
        ("[Repetition \"forbid\"\n1. c3", "the \"[\" on line 1 is never closed"),
        ("[Repetition \"never\"]\n1. c3", "\"never\" is not a repetition rule"),
    ] {
        let said = end_of(text);
        assert!(said.starts_with(start), "{text}: {said}");
    }
}

#[test]
fn several_games_are_all_found() {
    for (text, lengths) in [
        ("1. c3 a1-b2 * 1. a3 *", [2, 1]),
        ("1. c3 a1-b2\n1. a3", [2, 1]),
        ("1. c3\n1. a3", [1, 1]),
        ("1 c3 a1-b2\n\n1 a3", [2, 1]),
        ("Game 1\n1. c3 a1-b2\nGame 2\n1. a3", [2, 1]),
        ("Game 1: 1. c3 a1-b2\nGame 2: 1. a3", [2, 1]),
        ("Game 1\nc3 a1-b2\n\nGame 2\na3", [2, 1]),
        ("[Goats \"A\"]\nc3 a1-b2\n[Goats \"B\"]\na3", [2, 1]),
        ("1. G33 B5142\n\n1. G31", [2, 1]),
        ("B3B/5/5/5/B3B G 0\nT3T/5/5/5/T3T g 20 0", [0, 0]),
        ("#moves=c3,a1-b2\n#moves=a3", [2, 1]),
    ] {
        let games = read(text).unwrap().into_iter();
        let found: Vec<_> = games.map(|game| game.unwrap().game.moves().len()).collect();
        assert_eq!(found, lengths, "{text}");
    }
}

#[test]
fn a_faulty_game_does_not_hide_the_others() {
    let games = read("First\n1. c3 c4 2. d5\n\nSecond\n1. a3").unwrap();
    assert!(games[0].is_err());
    assert_eq!(games[1].as_ref().unwrap().title.as_deref(), Some("Second"));
}

#[test]
fn tags_and_a_resignation_are_kept() {
    let text = "[Goats \"Sita \\\"S\\\" – “{सीता}”\"]\n[Tigers \"hard\"]\n[Date \"2026.01.02\"]\n\
                [FEN \"T3T/5/2G2/5/T3T t 19 0\"]\n[Repetition \"forbid\"]\n[Result \"0-1\"]\n\n\
                1... a1-b2 2. d5 b2xd4 0-1";
    let record = one(text.as_bytes()).unwrap();
    assert_eq!(record.goats.as_deref(), Some("Sita \"S\" – “{सीता}”"));
    assert_eq!(record.game.repetition(), Repetition::Forbid);
    assert_eq!(record.result(), GameResult::Won(Side::Tigers));
    assert_eq!(record.to_string(), text);
    assert_eq!(one("c3 ½ – ½".as_bytes()).unwrap().result(), GameResult::Drawn);
}

#[test]
fn the_board_outranks_a_declared_result() {
    let record = one(b"T3T/5/2G2/1T3/4T t 15 4\n1... b2xd4# 1-0").unwrap();
    assert_eq!(record.result(), GameResult::Won(Side::Tigers));
}

#[test]
fn empty_and_oversized_input_is_refused() {
    for text in ["", " \n", "hello there", "{only a comment}", "[1, 2]"] {
        assert_eq!(read(text), Err(Error::NoGame), "{text}");
    }
    let full = CLEAN.to_owned() + &" ".repeat(MAX_INPUT_BYTES - CLEAN.len());
    assert_eq!(end_of(&full), END);
    assert_eq!(read(&(full + " ")), Err(Error::TooLarge));
}

#[test]
fn an_old_encoding_is_detected_by_its_words_and_never_by_the_signs_between_moves() {
    for (encoding, name) in [
        (WINDOWS_1251, "Белые козы из долины"),
        (SHIFT_JIS, "たにまのしろいヤギ"),
        (WINDOWS_1252, "Zoë"),
    ] {
        let text = format!("[Goats \"{name}\"]\n1. c3 a1-b2");
        assert_eq!(one(&encoding.encode(&text).0).unwrap().goats.as_deref(), Some(name));
    }
    assert_eq!(end_of(b"c3\xA0a1-b2\xA0d5\xA0b2\xD7d4\xA0\xBD\x96\xBD"), END);
    let cut_letter = &"बाघ".as_bytes()[..8];
    assert_eq!(
        end_of([b"Caf\xE9 ", cut_letter, "\n1. c3 a1–b2 2. d5 b2×d4".as_bytes()].concat()),
        END
    );
}

#[test]
fn a_file_within_the_limit_may_grow_when_it_is_decoded() {
    let file = [b"{".as_slice(), &b"\xE9 ".repeat(400_000), b"}", CLEAN.as_bytes()].concat();
    assert_eq!(read(&decode(&file)).unwrap()[0].as_ref().unwrap().game.moves().len(), 4);
}
