//! `perft`, `bench` and `convert`, run as a user runs them.

mod support;

use support::{fails, succeeds};

const END: &str = "T2GT/3T1/5/5/4T g 18 1\n";

#[test]
fn perft_matches_the_reference() {
    assert_eq!(succeeds(&["perft", "0"], ""), "1\n");
    for row in include_str!("../../../tests/data/perft.tsv").lines().skip(1).step_by(8) {
        let columns: Vec<_> = row.split('\t').collect();
        assert_eq!(succeeds(&["perft", "4", "--fen", columns[0]], "").trim(), columns[4]);
    }
}

#[test]
fn bad_arguments_are_named() {
    assert!(fails(&["perft", "-1"], "").contains("-1"));
    assert!(fails(&["perft", "2", "--fen", "T3T/5/5/5/T4 g 20 0"], "").contains("4 tigers"));
    assert!(fails(&["convert", "--to", "svg"], "").contains("fen, pgn, link"));
    assert!(
        fails(&["convert", "no-such-game.pgn", "--to", "fen"], "").contains("no-such-game.pgn")
    );
}

#[test]
fn bench_counts_the_same_nodes_on_every_run() {
    let nodes = || {
        let output = succeeds(&["bench"], "");
        let words: Vec<_> = output.lines().last().unwrap().split(' ').collect();
        assert_eq!((words[1], words[3]), ("nodes", "nps"));
        words[0].parse::<u64>().unwrap()
    };
    assert_eq!(nodes(), nodes());
}

#[test]
fn convert_goes_through_every_format_and_back() {
    let pgn = succeeds(&["convert", "--to", "pgn"], "1. G33 B5142 2. G14 Bx4224");
    assert_eq!(pgn, "[Result \"*\"]\n\n1. c3 a1-b2 2. d5 b2xd4 *\n");
    let link = succeeds(&["convert", "--to", "link"], &pgn);
    assert_eq!(link, "#moves=c3,a1-b2,d5,b2xd4\n");
    assert_eq!(succeeds(&["convert", "-", "--to", "fen"], &link), END);
}

#[test]
fn convert_reads_a_file_as_notepad_saves_it() {
    let path = format!("{}/notepad.txt", env!("CARGO_TARGET_TMPDIR"));
    let text = "\u{FEFF}Our game\r\n1. c3 a1–b2\r\n2. d5 b2×d4\r\n";
    std::fs::write(&path, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    assert_eq!(succeeds(&["convert", &path, "--to", "fen"], ""), END);
}

#[test]
fn convert_writes_every_game_and_names_a_faulty_one() {
    assert_eq!(
        succeeds(&["convert", "--to", "link"], "1. c3 *\n1. a3 *"),
        "#moves=c3\n#moves=a3\n"
    );
    let errors = fails(&["convert", "--to", "link"], "1. c3 *\n1. a3 a1-a2 2. a3 *");
    assert_eq!(
        errors,
        "game 2: move 2. a3 is illegal: a3 is occupied\nerror: 1 of 2 games could not be read\n"
    );
}

#[test]
fn convert_refuses_nothing_and_too_much() {
    assert!(fails(&["convert", "--to", "fen"], "").contains("no game"));
    assert!(fails(&["convert", "--to", "fen"], &"c3 ".repeat(1_000_000)).contains("1 MB"));
}

#[test]
fn convert_reads_and_writes_a_result_and_passes_the_receiver_on() {
    let link = "#moves=c3&result=0-1&you=tigers\n";
    assert_eq!(succeeds(&["convert", "--to", "link"], link), link);
    let pgn = succeeds(&["convert", "--to", "pgn"], link);
    assert_eq!(pgn, "[Result \"0-1\"]\n\n1. c3 0-1\n");
    assert_eq!(succeeds(&["convert", "--to", "link"], &pgn), "#moves=c3&result=0-1\n");
}

#[test]
fn convert_passes_on_a_games_id_and_its_end() {
    let link = "#game=aB3&moves=c3&result=1-0&end=time";
    assert_eq!(succeeds(&["convert", "--to", "link"], link).trim(), link);
    let record = succeeds(&["convert", "--to", "pgn"], link);
    assert!(record.contains("[Termination \"time forfeit\"]"), "{record}");
    assert_eq!(
        succeeds(&["convert", "--to", "link"], &record).trim(),
        "#moves=c3&result=1-0&end=time"
    );
    assert!(fails(&["convert", "--to", "link"], "#moves=c3&end=time").contains("no result"));
}

#[test]
fn convert_writes_only_the_main_line_and_passes_the_view_on() {
    let pgn =
        succeeds(&["convert", "--to", "pgn"], "1. c3 {bold} (1. a3 f6) 1... a1-b2 (1... a1-a2) *");
    assert_eq!(pgn, "[Result \"*\"]\n\n1. c3 a1-b2 *\n");
    let link = "#moves=c3&view=analysis\n";
    assert_eq!(succeeds(&["convert", "--to", "link"], link), link);
}

#[test]
fn convert_says_what_a_diagram_lacks() {
    for board in ["T3T/5/5/5/T3T", "T...T\n.....\n.....\n.....\nT...T"] {
        assert!(
            fails(&["convert", "--to", "fen"], board)
                .contains("lacks its side to move or its counts")
        );
    }
}

#[test]
fn convert_gives_every_reference_message_its_result() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/data/messages.json")).unwrap();
    for case in cases {
        let text = case["text"].as_str().unwrap();
        match case["final"].as_str() {
            Some(end) => {
                assert_eq!(succeeds(&["convert", "--to", "fen"], text).trim(), end, "{text}")
            }
            None => {
                assert!(fails(&["convert", "--to", "fen"], text).contains("is not a"), "{text}")
            }
        }
    }
}

#[test]
fn control_characters_in_an_argument_are_printed_as_escapes() {
    let name = "a\u{1B}[2J\r\u{202E}.pgn";
    for arguments in [
        &["convert", name, "--to", "fen"][..],
        &["convert", "-", name],
        &["perft", "1", "--fen", name],
    ] {
        let error = fails(arguments, "");
        assert!(error.contains(r"a\u{1b}[2J\r\u{202e}.pgn"), "{error}");
        assert!(!error.contains(['\u{1B}', '\r', '\u{202E}']), "{error}");
    }
}
