//! `review`, run as a user runs it.

mod support;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};
use support::{fails, succeeds};

const GIFT: &str = "1. a3 a5-a4 2. a5 a4xa2 *";
const BLUNDER: &str = "[FEN \"GGG1G/TGGG1/TGG1G/1GGGG/TGG1T g 0 4\"]\n1. c5-d5 a3xc5 0-1";

fn reviewed(input: &str) -> Vec<Value> {
    succeeds(&["review"], input).lines().map(|row| serde_json::from_str(row).unwrap()).collect()
}

#[test]
fn each_move_gets_an_object_and_only_a_marked_one_has_a_better_move() {
    let rows = reviewed(BLUNDER);
    let better = rows[0]["better"].as_str().unwrap();
    let probed = succeeds(&["probe", "GGG1G/TGGG1/TGG1G/1GGGG/TGG1T g 0 4"], "");
    assert!(probed.split('\t').nth(2).unwrap().split(' ').any(|winning| winning == better));
    let expected = [
        json!({
            "move": "c5-d5", "fen": "GG1GG/TGGG1/TGG1G/1GGGG/TGG1T t 0 4", "winner": "tigers",
            "chances": 0.0, "mark": "mistake", "better": better,
        }),
        json!({
            "move": "a3xc5", "fen": "GGTGG/T1GG1/1GG1G/1GGGG/TGG1T g 0 5", "winner": "tigers",
            "chances": 0.0, "mark": null,
        }),
    ];
    assert_eq!(rows, expected);
}

#[test]
fn a_goat_given_away_is_an_inaccuracy_and_costs_chances() {
    let rows = reviewed("#moves=a3,a5-a4,a5,a4xa2");
    let marks: Vec<_> = rows.iter().map(|row| row["mark"].as_str()).collect();
    assert_eq!(marks, [None, None, Some("inaccuracy"), None]);
    assert_eq!((&rows[2]["better"], &rows[2]["winner"]), (&json!("a2"), &Value::Null));
    assert!(rows[2]["chances"].as_f64() < rows[1]["chances"].as_f64());
}

#[test]
fn several_games_are_numbered_and_a_faulty_one_is_named() {
    let rows = reviewed(&format!("{GIFT}\n\n{BLUNDER}"));
    let numbers: Vec<_> = rows.iter().map(|row| row["game"].as_u64().unwrap()).collect();
    assert_eq!(numbers, [1, 1, 1, 1, 2, 2]);

    let errors = fails(&["review"], &format!("{GIFT}\n\n1. a1 *"));
    assert!(errors.contains("game 2: ") && errors.contains("1 of 2 games"), "{errors}");
    assert!(fails(&["review", "no-such-file"], "").contains("cannot read no-such-file"));
    assert!(reviewed("T3T/5/5/5/T3T g 20 0").is_empty());
}

#[test]
fn the_python_example_of_the_docs_prints_what_they_say() {
    let docs = include_str!("../../../docs/command-line.md");
    let block = |fence: &str| docs.split_once(fence).unwrap().1.split_once("```").unwrap().0;
    let script = block("```python\n");
    assert!(script.lines().count() <= 10);

    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::write(folder.join("games.pgn"), GIFT).unwrap();
    let installed = Path::new(env!("CARGO_BIN_EXE_baghchal")).parent().unwrap().to_owned();
    let others = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([installed].into_iter().chain(env::split_paths(&others))).unwrap();
    let output = Command::new("python3")
        .args(["-c", script])
        .current_dir(folder)
        .env("PATH", path)
        .output()
        .expect("this test needs python3");
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(printed.lines().eq(block("```text\n").lines()), "{printed}");
}
