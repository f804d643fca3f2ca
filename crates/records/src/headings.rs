//! Tells a line of moves from a title or a remark. Prose is passed over only where it cannot be a
//! mistyped move, because a lost move would go unnoticed.

use crate::lines::{Text, TextLine};
use crate::positions;
use crate::words::Word;

/// What the reader met last, not counting blank lines, titles and remarks in between.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Last {
    /// Nothing, a tag or a position.
    #[default]
    Start,
    /// Moves or a result, with no blank line since.
    Moves,
    /// Moves or a result, and then a blank line.
    MovesAndBlank,
    Link,
}

/// What surrounds a line of words.
pub(crate) struct Surroundings<'a> {
    pub(crate) last: Last,
    /// Whether a game with moves in it is still open.
    pub(crate) playing: bool,
    /// The next line that is not blank.
    pub(crate) next: Option<&'a TextLine>,
    /// The next line that is neither blank nor [a sentence](is_sentence).
    pub(crate) next_content: Option<&'a TextLine>,
}

pub(crate) enum Role {
    Moves,
    /// So many words name the game, and its moves follow: `Ram v Sita: 1. c3`, `Moves: c3`.
    Label(usize),
    /// A title or a remark.
    Heading,
}

pub(crate) fn role(text: &Text, around: &Surroundings) -> Role {
    let starts_game = (0..text.kinds.len()).any(|at| is_first_move(&text.kinds[at..]));
    // In the middle of a game, words before a colon are a label only if another game begins there.
    let label = if around.playing && !starts_game { None } else { label_length(text) };
    if !is_heading(text, around) {
        return label.map_or(Role::Moves, Role::Label);
    }
    // `My move: d5` beside a link is a sentence.
    let announces_move =
        is_near_link(around) && !starts_game && text.count(Word::is_meant_as_move) == 1;
    if announces_move || is_above_game(around) {
        return Role::Heading;
    }
    label.map_or(Role::Heading, Role::Label)
}

fn is_above_game(around: &Surroundings) -> bool {
    around.next.is_some_and(opens_game)
}

fn is_near_link(around: &Surroundings) -> bool {
    around.last == Last::Link || (!around.playing && is_before_link(around))
}

fn is_before_link(around: &Surroundings) -> bool {
    matches!(around.next_content, Some(TextLine::Link(_) | TextLine::LinkAside(_)))
}

/// Whether `line` has words, and nothing that must belong to a game.
pub(crate) fn is_sentence(line: &TextLine) -> bool {
    match line {
        TextLine::Text(text) => text.has_prose() && !text.is_numbered() && text.board().is_none(),
        TextLine::BesideLink(_) | TextLine::Blank | TextLine::OpenBracket { .. } => true,
        _ => false,
    }
}

/// Whether `line` can only be more of the game before it.
pub(crate) fn continues_game(line: &TextLine) -> bool {
    let TextLine::Text(text) = line else {
        return false;
    };
    let is_time = matches!(text.kinds[..], [Word::Number { .. }, Word::Digits, ..])
        && text.words[0].ends_with(':');
    !is_time && matches!(text.kinds[0], Word::Number { first: false, .. } | Word::Result(_))
}

/// Whether `line` can only be the beginning of a game.
fn opens_game(line: &TextLine) -> bool {
    match line {
        TextLine::Text(text) => is_first_move(&text.kinds) || positions::is_board(&text.words[0]),
        TextLine::Tag { .. } | TextLine::Fault(_) => true,
        _ => false,
    }
}

fn is_heading(text: &Text, around: &Surroundings) -> bool {
    if text.is_numbered() {
        return false;
    }
    if !text.has_prose() {
        return is_wordless_heading(text, around);
    }
    if is_message_near_link(text, around) || is_closing_remark(text, around) {
        return true;
    }
    if around.playing { is_heading_after_moves(text, around) } else { is_title(text, around) }
}

/// A line without prose may still be a date, a time, or a name such as "B9" over a numbered game.
fn is_wordless_heading(text: &Text, around: &Surroundings) -> bool {
    if text.count(|kind| matches!(kind, Word::Move(..) | Word::Result(_))) > 0 {
        return false;
    }
    let has_mistyped_move = text.count(Word::is_meant_as_move) > 0;
    if around.playing {
        return around.last == Last::Link && !has_mistyped_move;
    }
    !has_mistyped_move || is_above_game(around)
}

/// The message around a link may speak of moves. It is more of the game only if it begins with one,
/// and is mostly moves.
fn is_message_near_link(text: &Text, around: &Surroundings) -> bool {
    let reads_as_moves =
        text.kinds[0].is_meant_as_move() && text.count(Word::is_meant_as_move) > prose_count(text);
    is_near_link(around) && !reads_as_moves
}

/// While a game is open, a stray word may be a mistyped move, so a heading needs more to show for
/// it.
fn is_heading_after_moves(text: &Text, around: &Surroundings) -> bool {
    let first = text.kinds[0];
    if matches!(first, Word::Number { .. }) {
        return false;
    }
    let moves = text.count(Word::is_meant_as_move);
    let is_phrase = moves == 0 && text.words.len() > 1;
    if is_phrase && (around.last == Last::MovesAndBlank || is_before_link(around)) {
        return true;
    }
    is_above_game(around) && prose_count(text) >= moves && !first.is_meant_as_move()
}

/// Before any move, a line is a title if a game begins below it, or if it is mostly prose.
fn is_title(text: &Text, around: &Surroundings) -> bool {
    if is_above_game(around) {
        return true;
    }
    let first = text.kinds[0];
    let begins_as_game =
        matches!(first, Word::Number { first: true, .. }) || first.is_meant_as_move();
    !begins_as_game && prose_count(text) > text.count(Word::is_meant_as_move)
}

/// Words after a blank line that follows the last move are a remark, unless they begin like a move
/// or its number.
fn is_closing_remark(text: &Text, around: &Surroundings) -> bool {
    if around.last != Last::MovesAndBlank || around.next_content.is_some_and(has_further_moves) {
        return false;
    }
    // `Game 2: c3 a1-b2` is no remark.
    if label_length(text).is_some() {
        return false;
    }
    let Some(first) = text.kinds.iter().position(|&kind| kind != Word::Mark) else {
        return false;
    };
    text.kinds[first] == Word::Prose && !text.words[first].starts_with(|c: char| c.is_ascii_digit())
}

/// Whether `line` has moves that do not begin another game.
fn has_further_moves(line: &TextLine) -> bool {
    let TextLine::Text(text) = line else {
        return false;
    };
    text.count(Word::is_meant_as_move) > 0 && !opens_game(line)
}

fn prose_count(text: &Text) -> usize {
    text.count(|kind| kind == Word::Prose)
}

/// Whether the words begin with `1.`, and no prose follows straight after.
fn is_first_move(kinds: &[Word]) -> bool {
    matches!(kinds, [Word::Number { first: true, .. }, then, ..] if *then != Word::Prose)
}

/// How many words name the game before its moves. They end with a colon, or before a `1.`.
fn label_length(text: &Text) -> Option<usize> {
    if text.kinds[0] != Word::Prose {
        return None;
    }
    let first_move = text.kinds.iter().position(|kind| kind.is_meant_as_move())?;
    let length = (0..first_move).rev().find_map(|at| label_end(text, at))?;
    let rest = &text.kinds[length..];
    if rest.contains(&Word::Prose) && !is_first_move(rest) {
        return None;
    }
    Some(length)
}

/// The length of the label that the word at `at` would end.
fn label_end(text: &Text, at: usize) -> Option<usize> {
    if matches!(text.kinds[at], Word::Number { first: true, .. }) {
        Some(at)
    } else if text.words[at].ends_with(':') {
        Some(at + 1)
    } else {
        None
    }
}
