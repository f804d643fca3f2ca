//! Cuts a record into tags and lines of words, leaving out its comments.

use crate::Error;
use crate::decode::{fold, plain};
use crate::words::{self, Word};

/// Brackets are matched within this many bytes, which keeps reading linear in the input.
const LONGEST_BRACKET: usize = 2_000;
/// A "(" may go unclosed, as in ":(". After this many, the search for their ends is given up.
const MOST_LONE_BRACKETS: usize = 100;

pub(crate) enum Line {
    Blank,
    Tag { name: String, value: String },
    Text(Text),
    Broken(Error),
}

pub(crate) struct Text {
    /// As it was typed, in case it is a title.
    pub(crate) typed: String,
    pub(crate) words: Vec<String>,
}

pub(crate) fn split(text: &str) -> Vec<Line> {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let mut cutter = Cutter::default();
    let mut rest = text.as_str();
    while !rest.is_empty() {
        let (taken, after) = rest.split_at(cutter.take(rest));
        cutter.breaks += taken.chars().filter(|&c| fold(c) == Some('\n')).count();
        rest = after;
    }
    cutter.end_line();
    cutter.lines
}

#[derive(Default)]
struct Cutter {
    lines: Vec<Line>,
    typed: String,
    /// Line breaks so far.
    breaks: usize,
    lone_brackets: usize,
    /// Whether a tag or a comment stood on this line, which is then not blank.
    occupied: bool,
}

impl Cutter {
    /// Takes the character, comment or tag that `rest` begins with, and gives its length.
    fn take(&mut self, rest: &str) -> usize {
        let first = rest.chars().next().unwrap_or(' ');
        let one = first.len_utf8();
        let body = &rest[one..];
        let skipped = match fold(first) {
            Some('\n') if !self.ends_inside_move() => {
                if plain(&self.typed).trim_ascii().is_empty() && !self.occupied {
                    self.lines.push(Line::Blank);
                }
                self.end_line();
                self.occupied = false;
                return one;
            }
            Some('\n') => 0,
            Some('{') => match body.find(['}', '｝']) {
                Some(end) => body.ceil_char_boundary(end + 1),
                None => self.unclosed('{', body.len()),
            },
            Some('[') => match tag(body) {
                Some((tag, length)) => {
                    self.end_line();
                    self.lines.push(tag);
                    length
                }
                None => self.unclosed('[', line_length(body)),
            },
            Some('(') if self.lone_brackets < MOST_LONE_BRACKETS => aside_length(body).unwrap_or_else(|| {
                self.lone_brackets += 1;
                0
            }),
            Some(';') if !separates_moves(body) => line_length(body),
            _ => {
                self.typed.push(first);
                return one;
            }
        };
        self.occupied = true;
        self.typed.push(' ');
        one + skipped
    }

    /// Some programs wrap lines at any dash, the one in `a1-b2` too, and some at a `×`.
    fn ends_inside_move(&self) -> bool {
        let last = &self.typed[self.typed.floor_char_boundary(self.typed.len().saturating_sub(12))..];
        let last = plain(last).to_ascii_lowercase();
        matches!(last.trim_ascii_end().as_bytes(), [.., b'a'..=b'e', b'1'..=b'5', b'-' | b'x'])
    }

    fn end_line(&mut self) {
        let typed = std::mem::take(&mut self.typed);
        let words = words::split(&plain(&typed));
        if words.iter().any(|word| Word::of(word) != Word::Mark) {
            self.lines.push(Line::Text(Text { typed, words }));
        } else if !words.is_empty() {
            // A rule of dashes parts the text as a blank line does.
            self.lines.push(Line::Blank);
        }
    }

    fn unclosed(&mut self, bracket: char, skipped: usize) -> usize {
        self.end_line();
        let line = self.breaks + 1;
        self.lines.push(Line::Broken(Error::Unclosed { bracket, line }));
        skipped
    }
}

fn near(body: &str) -> &str {
    &body[..body.floor_char_boundary(LONGEST_BRACKET)]
}

fn line_length(body: &str) -> usize {
    body.find(|c| fold(c) == Some('\n')).unwrap_or(body.len())
}

/// A semicolon opens a comment in PGN, but people also put one between moves.
fn separates_moves(body: &str) -> bool {
    let body = &body[..body.floor_char_boundary(24)];
    let words = words::split(&plain(&body[..line_length(body)]));
    words
        .first()
        .map(|word| Word::of(word))
        .is_some_and(|word| word.is_meant_as_move() || matches!(word, Word::Number { .. } | Word::Result(_)))
}

/// The length of a variation or a remark in round brackets, which may nest.
fn aside_length(body: &str) -> Option<usize> {
    let mut depth = 1;
    let end = near(body).bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    })?;
    Some(end + 1)
}

/// Reads `Name "value"]`, with any kind of quotes or none.
fn tag(body: &str) -> Option<(Line, usize)> {
    let (mut name, mut value) = (String::new(), String::new());
    let (mut named, mut quoted, mut escaped) = (false, false, false);
    for (at, c) in near(body).char_indices() {
        match fold(c) {
            _ if std::mem::take(&mut escaped) => value.push(c),
            Some('\\') if quoted => escaped = true,
            Some(']') if !quoted => {
                let value = value.trim_ascii().trim_matches(['\'', '‘', '’']).to_owned();
                return Some((Line::Tag { name, value }, at + c.len_utf8()));
            }
            Some('[') if !quoted => return None,
            Some('"') => (named, quoted) = (true, !quoted),
            Some(' ' | '\n' | ':' | '=') if !named => named = !name.is_empty(),
            Some(letter) if !named => name.push(letter.to_ascii_lowercase()),
            Some('\n') => value.push(' '),
            _ => value.push(c),
        }
    }
    None
}
