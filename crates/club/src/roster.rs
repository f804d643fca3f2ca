use std::collections::BTreeSet;

use crate::marker::{after_number, after_small_letter, without_marker};
use crate::{Error, MAX_PLAYERS, name};

/// A heading of the names has one of these words.
const HEADINGS: &str = "name names player players student students participant participants \
    नाम नामहरू नामावली नामथर खेलाडी खेलाडीहरू विद्यार्थी विद्यार्थीहरू सहभागी सहभागीहरू";
/// Any other words in it are among these.
const QUALIFIERS: &str = "full first given of the s list \
    पूरा पुरा थर खेलाडीको विद्यार्थीको सहभागीको";
/// The headings of columns that hold the rest of a name.
const SURNAMES: [&str; 5] = ["middle name", "last name", "family name", "surname", "थर"];

/// The names in a pasted text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Roster {
    pub names: Vec<String>,
    /// The lines that gave no name, such as a heading, and the other columns that could be names,
    /// so that the organiser can check them.
    pub left_out: Vec<String>,
}

type Row = Vec<String>;

struct Columns {
    /// Together these make a name.
    taken: Vec<usize>,
    /// These may be more names, as in a register that is printed in two halves.
    passed_over: Vec<usize>,
}

impl Roster {
    /// Reads names that are one a line, perhaps numbered or bulleted, or in a spreadsheet's
    /// columns, or all on one line with commas or tabs between them.
    pub fn read(text: &str) -> Result<Self, Error> {
        let rows = rows(text);
        // A title may stand above the heading.
        let heading = rows.iter().take(3).position(|row| row.iter().any(|cell| is_heading(cell)));
        let start = heading.map_or(usize::from(has_title(&rows)), |index| index + 1);
        let (above, body) = rows.split_at(start);
        let Columns { taken, passed_over } = match heading {
            Some(index) => headed_columns(&rows[index]),
            None => likeliest_columns(body),
        };
        let cells: Vec<String> = body.iter().map(|row| name_cell(row, &taken)).collect();
        let is_numbered = most(cells.iter().map(|cell| after_number(cell).is_some_and(has_letter)));
        let is_lettered = most(cells.iter().map(|cell| after_small_letter(cell).is_some()));

        let mut names = Vec::new();
        let mut left_out: Vec<String> = above.iter().map(|row| line(row)).collect();
        for (row, cell) in body.iter().zip(&cells) {
            let cell = after_small_letter(cell).filter(|_| is_lettered).unwrap_or(cell);
            match without_marker(cell, is_numbered) {
                "" => left_out.push(line(row)),
                text => names.push(name::checked(text)?),
            }
        }
        for column in passed_over {
            let cells = body.iter().filter_map(|row| row.get(column).map(String::as_str));
            left_out.push(cells.filter(|cell| has_letter(cell)).collect::<Vec<&str>>().join(", "));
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
    if let [only] = lines[..]
        && let Some(items) = numbered_items(only)
    {
        return rows(&items.join("\n"));
    }
    // In a plain list a comma belongs to the name, as in "Thapa, Ram".
    let has_commas = match lines[..] {
        [] => false,
        [_] => true,
        [first, ..] if first.split(',').any(is_heading) => first.contains(','),
        _ => lines.iter().all(|line| starts_with_number_cell(line)),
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

/// The parts of a numbered list that stands on one line.
fn numbered_items(line: &str) -> Option<Vec<String>> {
    let mut items: Vec<String> = Vec::new();
    for word in line.split(' ').filter(|word| !word.is_empty()) {
        if after_number(word).is_some_and(|rest| rest.starts_with(['.', ')'])) {
            items.push(word.into());
        } else {
            *items.last_mut()? += &format!(" {word}");
        }
    }
    if items.len() > 1 { Some(items) } else { None }
}

/// A person would type a space after the comma, and a spreadsheet does not.
fn starts_with_number_cell(line: &str) -> bool {
    after_number(line).is_some_and(|rest| rest.starts_with(',') && !rest.starts_with(", "))
}

/// Whether the first line ends in a colon, or stands above the list's number one.
fn has_title(rows: &[Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    let [first, second] = [first, second].map(|row| line(row));
    let number: String = second.chars().take_while(|c| c.is_numeric()).collect();
    first.ends_with(':') || (after_number(&first).is_none() && ["1", "१"].contains(&&*number))
}

fn is_heading(cell: &str) -> bool {
    let text = name::key(cell).replace(|c: char| c.is_ascii_punctuation() || c == '’', " ");
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    text.split_whitespace().any(|word| is_in(HEADINGS, word))
        && text.split_whitespace().all(|word| is_in(HEADINGS, word) || is_in(QUALIFIERS, word))
}

fn headed_columns(heading: &[String]) -> Columns {
    let mut of_names = (0..heading.len()).filter(|&column| is_heading(&heading[column]));
    let is_surname = |&column: &usize| SURNAMES.contains(&name::key(&heading[column]).as_str());
    let taken = of_names.next().into_iter().chain((0..heading.len()).filter(is_surname)).collect();
    Columns { taken, passed_over: of_names.collect() }
}

/// A column of names has many different words in it, which a class or a roll number has not.
fn likeliest_columns(rows: &[Row]) -> Columns {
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
    let mut likely = (0..width).filter(|&column| varieties[column] * 2 > best);
    Columns { taken: vec![likely.next().unwrap_or(0)], passed_over: likely.collect() }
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

fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

fn most(answers: impl ExactSizeIterator<Item = bool>) -> bool {
    let count = answers.len();
    answers.filter(|&answer| answer).count() * 2 > count
}
