//! `baghchal probe`.

use std::io::{self, BufReader, Write};

use anyhow::{Result, ensure};
use baghchal::{Engine, Move, Point, Position, Value};
use baghchal_review::chances;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Serialize;

use crate::input::{ENDLESS_LINE_BYTES, InputLine, MAX_LINE_BYTES, read_line, skip_line};
use crate::master::{self, Patient};
use crate::terminal::printable;

/// A position's value, and its moves by their values, all for the side to move.
#[derive(Serialize)]
struct Row {
    fen: String,
    value: String,
    winner: Option<String>,
    /// The goats' expected score.
    chances: f32,
    winning: Vec<String>,
    drawing: Vec<String>,
    losing: Vec<String>,
}

/// Prints a row for the FEN that `words` spell or, if there are none, for each line of standard
/// input.
pub fn run(words: &[String], as_json: bool) -> Result<()> {
    let engine = &mut master::engine()?;
    if !words.is_empty() {
        return print_row(engine, &read_position(&words.join(" "))?, as_json);
    }
    let input =
        &mut BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin()));
    let mut number = 0;
    let mut faults = 0;
    while let Some(InputLine { text, is_cut }) = read_line(input)? {
        number += 1;
        if is_cut {
            eprintln!("line {number}: it is longer than {MAX_LINE_BYTES} bytes");
            faults += 1;
            skip_line(input, ENDLESS_LINE_BYTES)?;
        } else if !text.trim().is_empty() && !text.starts_with("position\t") {
            match read_position(&text) {
                Ok(position) => print_row(engine, &position, as_json)?,
                Err(error) => {
                    eprintln!("line {number}: {}", printable(&error.to_string()));
                    faults += 1;
                }
            }
        }
    }
    ensure!(faults == 0, "{faults} of {number} lines could not be read");
    Ok(())
}

/// A FEN, also as a link writes it or as the first column of a row.
fn read_position(text: &str) -> Result<Position> {
    let text = text.trim();
    Ok(text.split_once('\t').map_or(text, |(first, _)| first).replace('_', " ").parse()?)
}

fn print_row(engine: &mut Engine, position: &Position, as_json: bool) -> Result<()> {
    let row = row(engine, position)?;
    let line = if as_json {
        serde_json::to_string(&row)?
    } else {
        let Row { fen, value, winning, drawing, losing, .. } = row;
        [fen, value, winning.join(" "), drawing.join(" "), losing.join(" ")].join("\t")
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn row(engine: &mut Engine, position: &Position) -> Result<Row> {
    let mut moves = Vec::new();
    engine.move_values(position, &mut Patient, |mv, value| moves.push((mv, value)))?;
    moves.sort_by_key(|&(mv, _)| reading_order(mv));
    let [winning, drawing, losing] = [Value::Win, Value::Draw, Value::Loss].map(|wanted| {
        let of_value = moves.iter().filter(|&&(_, value)| value == wanted);
        of_value.map(|(mv, _)| mv.to_string()).collect()
    });
    let value = engine.value(position, &mut Patient)?;
    let winner = match value {
        Value::Win => Some(position.turn()),
        Value::Loss => Some(position.turn().opponent()),
        _ => None,
    };
    Ok(Row {
        fen: position.to_string(),
        value: value.to_string(),
        winner: winner.map(|side| side.to_string()),
        // In steps of half a point, as a review gives it.
        chances: (200.0 * chances(position, Some(value))).round() / 200.0,
        winning,
        drawing,
        losing,
    })
}

/// By the piece and then the direction, each from the top left, as the reference files have them.
fn reading_order(mv: Move) -> impl Ord {
    let place = |point: Point| (4 - point.rank(), point.file());
    (mv.origin().map(place), place(mv.captured().unwrap_or(mv.target())))
}
