//! `probe`, run as a user runs it.

mod support;

use serde_json::{Value, json};
use support::{fails, succeeds};

const REFERENCE: &str = include_str!("../../../tests/data/solved-positions.tsv");
const ROW: &str = "1GG1G/T2TG/2T2/GGGT1/GGG1G g 6 3\tdraw\t\ta5 d5 a3 e3 e2 d1\tb4 c4 b3 d3\n";

#[test]
fn the_reference_file_comes_back_as_it_is_without_its_header() {
    let rows: Vec<_> = REFERENCE.split_inclusive('\n').take(101).collect();
    assert_eq!(succeeds(&["probe"], &rows.concat()), rows[1..].concat());
}

#[test]
fn a_position_is_read_however_it_was_typed_or_saved() {
    let fen = "1GG1G/T2TG/2T2/GGGT1/GGG1G g 6 3";
    assert_eq!(succeeds(&["probe", fen], ""), ROW);
    assert_eq!(succeeds(&["probe", &fen.replace(' ', "_")], ""), ROW);
    assert_eq!(succeeds(&["probe", "1GG1G/T2TG/2T2/GGGT1/GGG1G", "g", "6", "3"], ""), ROW);
    let saved = format!("\u{feff} {fen}\r\n\r\n{fen}");
    assert_eq!(succeeds(&["probe"], &saved), ROW.repeat(2));
    let utf16: Vec<_> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(succeeds(&["probe"], &utf16), ROW.repeat(2));
}

#[test]
fn a_finished_position_has_a_value_and_no_moves() {
    for (fen, value) in [("T3T/5/5/5/T3T g 15 5", "loss"), ("T3T/5/5/5/T3T t 15 5", "win")] {
        assert_eq!(succeeds(&["probe", fen], ""), format!("{fen}\t{value}\t\t\t\n"));
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_still_read() {
    assert!(fails(&["probe", "T3T/5/5/5/T4 g 20 0"], "").contains("4 tigers"));
    let errors = fails(&["probe"], &format!("T3T/5/5/5/T3T x 20 0\n{ROW}{}\n", "T".repeat(70_000)));
    assert!(
        errors.contains("line 1: the side to move") && errors.contains("line 3: it is longer"),
        "{errors}"
    );
    assert!(errors.contains("2 of 3 lines"), "{errors}");
}

#[test]
fn json_has_the_same_answers_and_the_chances() {
    let printed = succeeds(&["probe", "--json"], &format!("{ROW}T3T/5/5/5/T3T g 15 5"));
    let rows: Vec<Value> = printed.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    let chances = rows[0]["chances"].as_f64().unwrap();
    assert!(chances > 0.0 && chances < 0.5, "{chances}");
    let drawn = json!({
        "fen": "1GG1G/T2TG/2T2/GGGT1/GGG1G g 6 3", "value": "draw", "winner": null,
        "chances": chances, "winning": [], "drawing": ["a5", "d5", "a3", "e3", "e2", "d1"],
        "losing": ["b4", "c4", "b3", "d3"],
    });
    let lost = json!({
        "fen": "T3T/5/5/5/T3T g 15 5", "value": "loss", "winner": "tigers",
        "chances": 0.0, "winning": [], "drawing": [], "losing": [],
    });
    assert_eq!(rows, [drawn, lost]);
}
