use std::collections::BTreeSet;

use crate::{Error, MAX_PLAYERS, name};

/// A heading of the names has one of these words.
const HEADINGS: &str = "name names player players student students participant participants \
    नाम नामहरू नामावली नामथर खेलाडी खेलाडीहरू विद्यार्थी विद्यार्थीहरू सहभागी सहभागीहरू";
/// Any other words in it are among these.
const QUALIFIERS: &str = "full first given of the s list \
    पूरा पुरा थर खेलाडीको विद्यार्थीको सहभागीको";
/// The headings of columns that hold the rest of a name.
const SURNAMES: [&str; 5] = ["middle name", "last name", "family name", "surname", "थर"];
const BULLETS: &str = "•◦‣⁃·●○▪■□☐✓✔➢➤→\u{f0b7}";
/// These are bullets too, unless a figure or a sign follows.
const DASHES: &str = "-–—*";
const AFTER_NUMBER: &str = ".)]:,।-–—、．）";

/// The names in a pasted text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Roster {
    pub names: Vec<String>,
    /// The lines that gave no name, such as a heading, so that the organiser can check them.
    pub left_out: Vec<String>,
}

type Row = Vec<String>;

impl Roster {
    /// Reads names that are one a line, perhaps numbered or bulleted, or in a spreadsheet's
    /// columns, or all on one line with commas or tabs between them.
    pub fn read(text: &str) -> Result<Self, Error> {
        let rows = rows(text);
        // A title may stand above the heading.
        let heading = rows.iter().take(3).position(|row| row.iter().any(|cell| is_heading(cell)));
        let (above, body) = rows.split_at(heading.map_or(0, |index| index + 1));
        let columns = match above.last() {
            Some(heading) => headed_columns(heading),
            None => vec![likeliest_column(body)],
        };
        let cells: Vec<String> = body.iter().map(|row| name_cell(row, &columns)).collect();
        let is_numbered = most(cells.iter().map(|cell| after_number(cell).is_some_and(has_letter)));

        let mut names = Vec::new();
        let mut left_out: Vec<String> = above.iter().map(|row| line(row)).collect();
        for (row, cell) in body.iter().zip(&cells) {
            match without_marker(cell, is_numbered) {
                "" => left_out.push(line(row)),
                text => names.push(name::checked(text)?),
            }
        }
        if names.len() > MAX_PLAYERS {
            return Err(Error::TooManyPlayers(names.len()));
        }
        Ok(Self { names, left_out })
    }
}

fn rows(text: &str) -> Vec<Row> {
    let text = text.replace(['\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if is_wrapped_list(&lines) {
        return rows(&lines.join(","));
    }
    // In a plain list a comma belongs to the name, as in "Thapa, Ram".
    let has_commas = match lines[..] {
        [] => false,
        [_] => true,
        [first, ..] => first.split(',').any(is_heading) && first.contains(','),
    };
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(if has_commas && !text.contains('\t') { b',' } else { b'\t' })
        // A quotation mark that is never closed would swallow every name after it.
        .quoting(text.matches('"').count().is_multiple_of(2))
        .from_reader(text.as_bytes());
    let records = reader.records().map(|record| record.expect("any text is flexible CSV"));
    let mut rows: Vec<Row> = records.map(|cells| cells.iter().map(name::tidy).collect()).collect();
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    if let [row] = &rows[..] {
        let cells = row.iter().filter(|cell| has_letter(cell));
        return cells.map(|cell| vec![cell.clone()]).collect();
    }
    rows
}

/// Names with commas between them that run over several lines. A table's rows are equally long.
fn is_wrapped_list(lines: &[&str]) -> bool {
    let length = |line: &&str| line.split(',').filter(|cell| has_letter(cell)).count();
    let Some((last, others)) = lines.split_last() else { return false };
    others.iter().all(|line| length(line) > 2)
        && others.iter().any(|line| length(line) != length(last))
        && !lines.iter().any(|line| line.contains('\t') || line.split(',').any(is_heading))
}

fn is_heading(cell: &str) -> bool {
    let text = name::key(cell).replace(|c: char| c.is_ascii_punctuation() || c == '’', " ");
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    text.split_whitespace().any(|word| is_in(HEADINGS, word))
        && text.split_whitespace().all(|word| is_in(HEADINGS, word) || is_in(QUALIFIERS, word))
}

fn headed_columns(heading: &[String]) -> Vec<usize> {
    let first = heading.iter().position(|cell| is_heading(cell));
    let is_surname = |&column: &usize| SURNAMES.contains(&name::key(&heading[column]).as_str());
    first.into_iter().chain((0..heading.len()).filter(is_surname)).collect()
}

/// The column with the most different words in it, which a class or a roll number is not.
fn likeliest_column(rows: &[Row]) -> usize {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let variety = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        let names = cells.map(|cell| without_marker(cell, false));
        let words = names.map(|name| name.replace(char::is_numeric, ""));
        let words = words.filter(|word| has_letter(word) && word.chars().count() > 1);
        words.collect::<BTreeSet<_>>().len()
    };
    let varieties: Vec<usize> = (0..width).map(variety).collect();
    let best = varieties.iter().copied().max().unwrap_or(0);
    // Names come before addresses and the like, though a few of them may repeat.
    varieties.iter().position(|variety| variety * 2 > best).unwrap_or(0)
}

fn name_cell(row: &[String], columns: &[usize]) -> String {
    let filled: Vec<&String> = row.iter().filter(|cell| !cell.is_empty()).collect();
    // A name that was typed under a table, or indented, is in no particular column.
    if let [only] = filled[..]
        && has_letter(only)
        && (row.len() == 1 || columns == [0])
    {
        return only.clone();
    }
    let cells: Row = columns.iter().filter_map(|&column| row.get(column).cloned()).collect();
    line(&cells)
}

fn line(cells: &[String]) -> String {
    name::tidy(&cells.join(" "))
}

fn without_marker(cell: &str, is_numbered: bool) -> &str {
    let mut text = cell.trim_start_matches(|c| BULLETS.contains(c)).trim_start();
    let undashed = text.trim_start_matches(|c| DASHES.contains(c));
    if undashed.chars().next().is_none_or(|c| c == ' ' || c.is_alphabetic()) {
        text = undashed.trim_start();
    }
    if let Some(rest) = after_number(text) {
        let unmarked = rest.trim_start_matches(|c| c == ' ' || AFTER_NUMBER.contains(c));
        let is_marked = rest.trim_start() != unmarked && !unmarked.starts_with(char::is_numeric);
        if is_marked || is_numbered {
            text = unmarked;
        }
    } else if let Some((letter, rest)) = text.trim_start_matches('(').split_once(')')
        && letter.chars().count() == 1
    {
        text = rest.trim_start();
    }
    unquoted(text.trim_end_matches([',', ';', ' ']))
}

fn unquoted(text: &str) -> &str {
    let is_quote = |c| matches!(c, '"' | '“' | '”');
    let inner = text.trim_matches(is_quote);
    if inner.contains(is_quote) { text } else { inner.trim() }
}

/// What follows the number, in any script's digits, that the text starts with.
fn after_number(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(['(', '[', '#']);
    let rest = text.trim_start_matches(char::is_numeric);
    (rest.len() < text.len()).then_some(rest)
}

fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

fn most(answers: impl ExactSizeIterator<Item = bool>) -> bool {
    let count = answers.len();
    answers.filter(|&answer| answer).count() * 2 > count
}
