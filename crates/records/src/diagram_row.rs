//! One line of a diagram, in the many ways that people type it.

use crate::characters::fold;

/// Five points.
pub(crate) struct Row {
    /// A piece's letter, or the sign for an empty point, from left to right.
    pub(crate) signs: String,
    /// Which way of writing a coordinate had to be taken off, or 0 for none.
    pub(crate) label: usize,
}

impl Row {
    pub(crate) fn parse(line: &str) -> Option<Self> {
        // Phones turn "--" into a dash.
        labelled(line).or_else(|| labelled(&line.replace('—', "--")))
    }
}

pub(crate) fn is_piece(sign: char) -> bool {
    matches!(sign, 't' | 'b' | 'g')
}

/// Whether some people write this for an empty point, and others for a piece.
pub(crate) fn is_doubtful(sign: char) -> bool {
    matches!(sign, 'x' | 'o' | '0' | '*' | '■'..='◿' | '⚪' | '⚫' | '⬛' | '⬜' | '🟠'..='🟫')
}

/// Whether `line` is blank, names the files, or only draws the lines and the frame.
pub(crate) fn is_drawing(line: &str) -> bool {
    let rest = signs(line).replace(['|', ',', '-', '+', '=', '/', '\\'], "");
    matches!(&*rest, "" | "abcde" | "edcba" | "12345" | "54321")
}

/// Whether `line` is mostly points, however many.
pub(crate) fn resembles_row(line: &str) -> bool {
    let signs = signs(line);
    let points = signs.chars().filter(|&sign| is_point(sign) || is_run(sign)).count();
    let others = signs.chars().filter(|sign| !matches!(sign, '|' | ',')).count() - points;
    others <= 2 && points > others
}

fn is_point(sign: char) -> bool {
    is_piece(sign) || is_doubtful(sign) || matches!(sign, '.' | '-' | '+')
}

fn is_run(sign: char) -> bool {
    matches!(sign, '1'..='5')
}

/// `line` in lower case and without spaces, with one character for all that mean the same.
fn signs(line: &str) -> String {
    let line = line.replace('…', "...").replace("बाघ", "t").replace("बाख्रा", "g");
    let sign = |c| match c {
        '🐯' | '🐅' => Some('t'),
        '🐐' | '🐑' | '🐏' => Some('g'),
        '·' | '•' | '∙' | '⋅' => Some('.'),
        '_' | '─' | '━' | '═' | '➖' => Some('-'),
        '│' | '┃' | '║' | '¦' => Some('|'),
        '╱'..='╳' => Some('/'),
        '\u{2500}'..='\u{257F}' | '➕' => Some('+'),
        '\t' | ';' => Some(','),
        _ if is_doubtful(c) => Some(c),
        _ => fold(c).filter(|&c| !" []()\"'`>:".contains(c)).map(|c| c.to_ascii_lowercase()),
    };
    line.chars().filter_map(sign).collect()
}

fn labelled(line: &str) -> Option<Row> {
    let signs = signs(line);
    let inside = signs.strip_prefix('|').unwrap_or(&signs);
    let cells: Vec<&str> = inside.strip_suffix('|').unwrap_or(inside).split(['|', ',']).collect();
    // A table or a spreadsheet leaves an empty point's cell blank.
    let is_table = cells.len() >= 5;
    let filled: String =
        cells.iter().map(|&cell| if cell.is_empty() { "." } else { cell }).collect();
    if is_table && let Some(row) = without_label(&filled) {
        return Some(row);
    }
    without_label(&cells.concat())
}

fn without_label(signs: &str) -> Option<Row> {
    let is_label = |c| matches!(c, '1'..='5' | 'a'..='e');
    let after = signs.strip_prefix(is_label);
    let forms = [
        Some(signs),
        after,
        after.and_then(|after| after.strip_prefix('.')),
        after.and_then(|after| after.strip_suffix(&signs[..1])),
        signs.strip_suffix(is_label),
    ];
    forms.iter().enumerate().find_map(|(label, &form)| Some(Row { signs: points(form?)?, label }))
}

/// The five points that `signs` spell.
fn points(signs: &str) -> Option<String> {
    let mut points = String::new();
    let mut previous = ' ';
    // A digit is a run of empty points, as in a FEN, only where nothing else stands for them.
    let has_runs = signs.contains(is_run);
    // Where there are too many dashes to be points, they are the lines between the points.
    let has_lines = signs.chars().count() > 5 && !has_runs;
    for sign in signs.chars() {
        match sign {
            '-' if has_lines => {}
            _ if has_lines && !matches!(previous, ' ' | '-') => return None,
            '1'..='5' if !is_run(previous) => {
                points.push_str(&"....."[..sign as usize - '0' as usize])
            }
            _ if is_piece(sign) || (is_point(sign) && !has_runs) => points.push(sign),
            _ => return None,
        }
        previous = sign;
    }
    (points.chars().count() == 5).then_some(points)
}
