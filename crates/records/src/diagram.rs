//! A board without its counts: its rows alone, or five typed lines.

use baghchal::{Point, PointSet, Side};

use crate::characters::{excerpt, plain, visible};
use crate::diagram_row::{Row, is_doubtful, is_drawing, is_piece, resembles_row};
use crate::error::Error;
use crate::limits::MAX_DIAGRAM_BYTES;
use crate::prose;
use crate::words::{self, Word};

/// The pieces on a board, which need not make a valid position.
///
/// ```
/// let diagram = baghchal_records::find_diagram("T4/5/2G2/5/5")?.expect("it is a board");
/// assert_eq!(diagram.tigers.len(), 1);
/// assert!(diagram.goats.contains("c3".parse()?));
/// assert_eq!(diagram.turn, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// Where the tigers stand.
    pub tigers: PointSet,
    /// Where the goats stand.
    pub goats: PointSet,
    /// The side to move, if the text says.
    pub turn: Option<Side>,
}

/// Finds a board that has no counts: the rows of a FEN, or five typed lines. The first row is the
/// top one.
///
/// A text with a whole position, numbered moves or a link is for [`read`](crate::read), and gives
/// `None`. So does one of more than 20 kB.
///
/// ```
/// use baghchal::Side;
/// use baghchal_records::find_diagram;
///
/// let typed = find_diagram("T . . . T\n. . . . .\n. . G . .\n. . . . .\nT . . . T\nTigers to move")?;
/// assert_eq!(typed, find_diagram("T3T/5/2G2/5/T3T t")?);
///
/// let diagram = typed.expect("it is a board");
/// assert_eq!((diagram.tigers.len(), diagram.goats.len(), diagram.turn), (4, 1, Some(Side::Tigers)));
/// # Ok::<(), baghchal_records::Error>(())
/// ```
///
/// # Errors
/// If the text is meant as a board but has the wrong shape or can be read in two ways.
pub fn find_diagram(text: &str) -> Result<Option<Diagram>, Error> {
    if text.len() > MAX_DIAGRAM_BYTES {
        return Ok(None);
    }
    let text = visible(text);
    let Some(lines) = lines(&text) else { return Ok(None) };
    if holds_game(&text) {
        return Ok(None);
    }
    let mut rows: Vec<(usize, Row)> =
        lines.iter().enumerate().filter_map(|(at, line)| Some((at, Row::parse(line)?))).collect();
    // A line of dashes is a rule, unless dashes are this board's empty points.
    if rows.len() > 5
        && rows.iter().all(|(_, row)| row.signs == "-----" || !row.signs.contains('-'))
    {
        rows.retain(|(_, row)| row.signs != "-----");
    }
    if rows.len() < 5 && !is_meant_as_board(&lines, rows.len()) {
        return Ok(None);
    }
    check_shape(&lines, &rows)?;
    let signs: String = rows.iter().map(|(_, row)| &*row.signs).collect();
    check_signs(&signs)?;
    let pieces = |letters: &str| {
        let points = signs.chars().zip(0..).filter(|&(sign, _)| letters.contains(sign));
        points.filter_map(|(_, at)| Point::new(at % 5, 4 - at / 5)).collect()
    };
    Ok(Some(Diagram { tigers: pieces("tb"), goats: pieces("g"), turn: turn(&lines) }))
}

fn holds_game(text: &str) -> bool {
    let kinds = words::kinds(&words::split(&plain(text)));
    !prose::links(text).is_empty()
        || kinds.windows(2).any(|pair| matches!(pair, [Word::Number { .. }, Word::Move(..)]))
}

/// The lines of `text`, with a line for each row between slashes. `None` if counts or moves follow
/// such rows.
fn lines(text: &str) -> Option<Vec<&str>> {
    let mut lines = Vec::new();
    let mut after_rows = None;
    for line in text.split('\n') {
        let parts: Vec<&str> = line.split('/').collect();
        match &parts[..] {
            [first, middle @ .., last]
                if middle.len() > 1 && middle.iter().any(|part| Row::parse(part).is_some()) =>
            {
                let (before, first) =
                    first.trim_ascii_end().rsplit_once([' ', '\t', ':']).unwrap_or(("", first));
                let (last, after) =
                    last.trim_ascii_start().split_once(char::is_whitespace).unwrap_or((last, ""));
                // Rows with spaces in them leave no room for other words.
                if middle[0].trim_ascii().contains(' ') {
                    lines.extend_from_slice(&parts);
                    continue;
                }
                let last = if Row::parse(last).is_some() {
                    last
                } else {
                    last.trim_end_matches(['.', '?', '!'])
                };
                lines.extend_from_slice(&[before, first]);
                lines.extend_from_slice(middle);
                lines.push(last);
                after_rows.get_or_insert(lines.len());
                lines.push(after);
            }
            _ => lines.push(line),
        }
    }
    let rest = after_rows.map_or(&[][..], |at| &lines[at..]);
    let has_counts = rest.iter().any(|line| plain(line).contains(|c: char| c.is_ascii_digit()));
    (!has_counts).then_some(lines)
}

/// Moves on lines of their own, such as `b2` and `G33`, look like faulty rows, and have better
/// errors as moves.
fn is_meant_as_board(lines: &[&str], rows: usize) -> bool {
    let is_like_row = |line: &str| {
        let is_of_game =
            matches!(Word::of(line.trim_ascii()), Word::Move(..) | Word::Number { .. });
        resembles_row(line) && !is_drawing(line) && !is_of_game
    };
    let alike = lines.iter().filter(|line| is_like_row(line)).count();
    alike >= 2 && alike + rows >= 4
}

fn check_shape(lines: &[&str], rows: &[(usize, Row)]) -> Result<(), Error> {
    if rows.len() > 5 {
        return Err(Error::DiagramRows(rows.len()));
    }
    for (at, &line) in lines.iter().enumerate() {
        let is_faulty = match rows.iter().find(|row| row.0 == at) {
            // What looks like a coordinate on a few rows only is one point too many.
            Some((_, row)) => {
                rows.iter().filter(|(_, other)| other.label == row.label).count() * 2 < rows.len()
            }
            None => {
                let is_among_rows =
                    rows.iter().any(|row| row.0 < at) && rows.iter().any(|row| row.0 > at);
                !is_drawing(line) && (is_among_rows || (rows.len() < 5 && resembles_row(line)))
            }
        };
        if is_faulty {
            return Err(Error::DiagramRow(excerpt(line)));
        }
    }
    if rows.len() == 5 { Ok(()) } else { Err(Error::DiagramRows(rows.len())) }
}

fn check_signs(signs: &str) -> Result<(), Error> {
    let is_unclear = |&sign: &char| match sign {
        // B is a tiger (bagh), but beside T it may be a goat (bakhra).
        'b' => signs.contains('t'),
        _ => is_doubtful(sign) && signs.contains(|other| other != sign && !is_piece(other)),
    };
    signs
        .chars()
        .find(is_unclear)
        .map_or(Ok(()), |sign| Err(Error::DiagramSign(sign.to_ascii_uppercase())))
}

/// The side that is named on a line of its own, as after a FEN's rows, or in words such as "tigers
/// to move".
fn turn(lines: &[&str]) -> Option<Side> {
    let side = |word: &str| match word {
        "g" | "goat" | "goats" => Some(Side::Goats),
        "t" | "b" | "tiger" | "tigers" => Some(Side::Tigers),
        _ => None,
    };
    let mut named = Vec::new();
    for line in lines.iter().filter(|line| Row::parse(line).is_none()) {
        let line = plain(line).to_ascii_lowercase();
        let mut words: Vec<&str> = line.split(|c: char| !c.is_ascii_alphanumeric()).collect();
        words.retain(|&word| !matches!(word, "" | "to" | "s"));
        if let [word] = words[..] {
            named.extend(side(word));
        }
        for pair in words.windows(2) {
            if let [word, "move" | "play" | "turn"] | ["move" | "turn", word] = pair {
                named.extend(side(word));
            }
        }
    }
    named.first().copied().filter(|first| named.iter().all(|side| side == first))
}
