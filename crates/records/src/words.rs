//! The words of a game's moves, in our notation and in that of PyPI's `baghchal`.

use baghchal::{Game, IllegalMove, Move, Point, Side};

use crate::characters::excerpt;
use crate::error::Error;
use crate::record::MoveNumber;
use crate::result::GameResult;

/// What one word of a record is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    /// A move, with the side that makes it where the notation says so.
    Move(Move, Option<Side>),
    /// Shaped like a move, but not one: `f6`, `a1-b9`.
    Mistyped,
    /// `12.`, or `12...` before a tiger's move.
    Number {
        first: bool,
        tigers: bool,
    },
    /// Digits alone, which number a move only if one follows.
    Digits,
    Result(GameResult),
    /// Punctuation or an annotation, which says nothing of the game.
    Mark,
    Prose,
}

impl Word {
    pub(crate) fn of(word: &str) -> Self {
        let lower = word.to_ascii_lowercase();
        let digits = lower.bytes().take_while(u8::is_ascii_digit).count();
        let (number, dots) = lower.split_at(digits);
        if digits > 0 && dots.bytes().all(is_number_end) {
            return match dots.len() {
                0 => Self::Digits,
                length => Self::Number {
                    first: number.trim_start_matches('0') == "1",
                    tigers: length > 1,
                },
            };
        }
        let bare = lower.trim_start_matches(['.', '#']).trim_end_matches(['.', '#', '+', '!', '?']);
        if let Some(result) = GameResult::parse(bare) {
            Self::Result(result)
        } else if let Some((played, side)) = ours(bare).map(|m| (m, None)).or_else(|| pypi(bare)) {
            Self::Move(played, side)
        } else if bare.bytes().all(|b| b.is_ascii_punctuation()) || is_numbered_annotation(bare) {
            Self::Mark
        } else if is_move_shaped(bare.as_bytes()) {
            Self::Mistyped
        } else {
            Self::Prose
        }
    }

    pub(crate) fn is_move(self) -> bool {
        matches!(self, Self::Move(..))
    }

    pub(crate) fn is_meant_as_move(self) -> bool {
        matches!(self, Self::Move(..) | Self::Mistyped)
    }
}

pub(crate) fn kinds(words: &[String]) -> Vec<Word> {
    words.iter().map(|word| Word::of(word)).collect()
}

/// The value of the digits that `word` begins with.
pub(crate) fn number(word: &str) -> usize {
    word[..word.bytes().take_while(u8::is_ascii_digit).count()].parse().unwrap_or(usize::MAX)
}

/// Plays the move that `text` spells, or names it with its number and the reason.
pub(crate) fn play(game: &mut Game, text: &str) -> Result<(), Error> {
    let number = MoveNumber::of(game, game.moves().len());
    let Word::Move(played, side) = Word::of(text) else {
        return Err(Error::NotAMove { number, text: excerpt(text) });
    };
    let played = match side {
        Some(side) if side != number.side && game.outcome().is_none() => {
            Err(IllegalMove::WrongTurn(number.side))
        }
        _ => game.play(played),
    };
    played.map_err(|reason| Error::Illegal { number, text: excerpt(text), reason })
}

fn is_number_end(byte: u8) -> bool {
    matches!(byte, b'.' | b')' | b':')
}

/// PGN's numbered annotations, such as `$4`.
fn is_numbered_annotation(word: &str) -> bool {
    matches!(word.as_bytes(), [b'$', digits @ ..] if digits.iter().all(u8::is_ascii_digit))
}

fn is_move_shaped(word: &[u8]) -> bool {
    matches!(word, [b'a'..=b'z', b'0'..=b'9', ..] | [b'b', b'x', b'0'..=b'9', ..])
}

fn ours(word: &str) -> Option<Move> {
    let point = |file: u8, rank: u8| Point::new(file.checked_sub(b'a')?, rank.checked_sub(b'1')?);
    Some(match *word.as_bytes() {
        [file, rank] => Move::Place(point(file, rank)?),
        [a, b, c, d] => {
            let jumps = a.abs_diff(c) == 2 || b.abs_diff(d) == 2;
            travel(point(a, b)?, point(c, d)?, jumps)
        }
        // Phones turn "--" into a dash, so some people type it for one.
        [a, b, b'-', c, d] | [a, b, b'-', b'-' | b'>', c, d] => {
            travel(point(a, b)?, point(c, d)?, false)
        }
        [a, b, b'x', c, d] => travel(point(a, b)?, point(c, d)?, true),
        _ => return None,
    })
}

fn pypi(word: &str) -> Option<(Move, Option<Side>)> {
    let point = |row: u8, col: u8| Point::new(col.checked_sub(b'1')?, b'5'.checked_sub(row)?);
    let (played, side) = match *word.as_bytes() {
        [b'g', row, col] => (Move::Place(point(row, col)?), Side::Goats),
        [b'g', a, b, c, d] => (travel(point(a, b)?, point(c, d)?, false), Side::Goats),
        [b'b', a, b, c, d] => (travel(point(a, b)?, point(c, d)?, false), Side::Tigers),
        [b'b', b'x', a, b, c, d] => (travel(point(a, b)?, point(c, d)?, true), Side::Tigers),
        _ => return None,
    };
    Some((played, Some(side)))
}

fn travel(from: Point, to: Point, captures: bool) -> Move {
    if captures { Move::Capture { from, to } } else { Move::Step { from, to } }
}

/// Splits folded text into words, parting `1.c3` and joining `a1 - b2`.
pub(crate) fn split(line: &str) -> Vec<String> {
    let mut words = Vec::new();
    extend(&mut words, line);
    words
}

/// Goes on with [`split`] after a space.
pub(crate) fn extend(words: &mut Vec<String>, line: &str) {
    for word in line.split([' ', '\n', ',', ';', '|', '"', '\'', '`']) {
        let word = word.replace('½', "1/2");
        let digits = word.bytes().take_while(u8::is_ascii_digit).count();
        let dots = word.bytes().skip(digits).take_while(|&b| is_number_end(b));
        let number_length = match dots.count() {
            dots if dots > 0 && digits > 0 => digits + dots,
            _ => 0,
        };
        let (number, rest) = word.split_at(number_length);
        for part in [number, rest].into_iter().filter(|part| !part.is_empty()) {
            words.push(part.to_owned());
            join_last(words);
        }
    }
}

/// Joins the last two or three words if they are one move or result with spaces in it.
fn join_last(words: &mut Vec<String>) {
    for count in [3, 2] {
        let Some(start) = words.len().checked_sub(count) else {
            continue;
        };
        let joined = words[start..].concat();
        // Two points with nothing between them are two placements, not a step.
        let linked = joined.contains(['-', 'x', 'X']);
        let whole = |word: &str| match Word::of(word) {
            Word::Move(played, _) => played.origin().is_some(),
            other => matches!(other, Word::Result(_)),
        };
        if linked && whole(&joined) && !words[start..].iter().any(|word| whole(word)) {
            words.truncate(start);
            words.push(joined);
            return;
        }
    }
}
