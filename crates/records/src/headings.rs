//! Tells a line of moves from a title or a remark. Prose is passed over only where it cannot be a mistyped move,
//! because a lost move would go unnoticed.

use crate::lines::{Line, Text};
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
    pub(crate) next: Option<&'a Line>,
    /// The next line that is neither blank nor [a sentence](is_sentence).
    pub(crate) next_content: Option<&'a Line>,
}

pub(crate) enum Role {
    Moves,
    /// So many words name the game, and its moves follow: `Ram v Sita: 1. c3`, `Moves: c3`.
    Label(usize),
    /// A title or a remark.
    Heading,
}

pub(crate) fn role(text: &Text, around: &Surroundings) -> Role {
    let is_heading = is_heading(text, around);
    let starts_game = (0..text.kinds.len()).any(|at| is_first_move(&text.kinds[at..]));
    let label = label_length(text).filter(|_| !around.playing || starts_game);
    // `My move: d5` beside a link is a sentence.
    let announces_move = is_near_link(around) && !starts_game && text.count(Word::is_meant_as_move) == 1;
    match label {
        Some(length) if !(is_heading && (announces_move || around.next.is_some_and(opens_game))) => Role::Label(length),
        _ if is_heading => Role::Heading,
        _ => Role::Moves,
    }
}

fn is_near_link(around: &Surroundings) -> bool {
    around.last == Last::Link || (!around.playing && is_before_link(around))
}

fn is_before_link(around: &Surroundings) -> bool {
    matches!(around.next_content, Some(Line::Link(_) | Line::LinkAside(_)))
}

/// Whether `line` has words, and nothing that must belong to a game.
pub(crate) fn is_sentence(line: &Line) -> bool {
    match line {
        Line::Text(text) => text.has_prose() && !text.is_numbered() && text.board().is_none(),
        Line::BesideLink(_) | Line::Blank | Line::OpenBracket { .. } => true,
        _ => false,
    }
}

/// Whether `line` can only be more of the game before it.
pub(crate) fn continues_game(line: &Line) -> bool {
    let Line::Text(text) = line else {
        return false;
    };
    let is_time = matches!(text.kinds[..], [Word::Number { .. }, Word::Digits, ..]) && text.words[0].ends_with(':');
    !is_time && matches!(text.kinds[0], Word::Number { first: false, .. } | Word::Result(_))
}

/// Whether `line` can only be the beginning of a game.
fn opens_game(line: &Line) -> bool {
    match line {
        Line::Text(text) => is_first_move(&text.kinds) || positions::is_board(&text.words[0]),
        Line::Tag { .. } | Line::Fault(_) => true,
        _ => false,
    }
}

fn is_heading(text: &Text, around: &Surroundings) -> bool {
    let moves = text.count(Word::is_meant_as_move);
    let prose = text.count(|kind| kind == Word::Prose);
    let heads_game = around.next.is_some_and(opens_game);
    let first = text.kinds[0];
    if text.is_numbered() {
        false
    } else if prose == 0 {
        // A date or a time, or a name such as "B9" over a numbered game.
        let bare = text.count(|kind| matches!(kind, Word::Move(..) | Word::Result(_))) == 0;
        bare && if around.playing { around.last == Last::Link && moves == 0 } else { moves == 0 || heads_game }
    } else if (is_near_link(around) && (prose >= moves || !first.is_meant_as_move())) || is_closing_remark(text, around)
    {
        true
    } else if around.playing {
        let heads_game = heads_game || (is_before_link(around) && text.words.len() > 1 && moves == 0);
        let stands_apart = around.last == Last::MovesAndBlank && moves == 0 && text.words.len() > 1;
        !matches!(first, Word::Number { .. })
            && (stands_apart || (heads_game && prose >= moves && !first.is_meant_as_move()))
    } else {
        let begins_as_game = matches!(first, Word::Number { first: true, .. }) || first.is_meant_as_move();
        heads_game || (!begins_as_game && prose > moves)
    }
}

/// Words after a blank line that follows the last move are a remark, unless they begin like a move or its number.
fn is_closing_remark(text: &Text, around: &Surroundings) -> bool {
    let first = text.words.iter().zip(&text.kinds).find(|(_, kind)| **kind != Word::Mark);
    let begins_as_prose =
        first.is_some_and(|(word, &kind)| kind == Word::Prose && !word.starts_with(|c: char| c.is_ascii_digit()));
    let more_moves = matches!(around.next_content, Some(line @ Line::Text(next))
        if next.count(Word::is_meant_as_move) > 0 && !opens_game(line));
    // `Game 2: c3 a1-b2` is no remark.
    let is_labelled = label_length(text).is_some();
    around.last == Last::MovesAndBlank && begins_as_prose && !more_moves && !is_labelled
}

fn is_first_move(kinds: &[Word]) -> bool {
    matches!(kinds, [Word::Number { first: true, .. }, then, ..] if *then != Word::Prose)
}

fn label_length(text: &Text) -> Option<usize> {
    let kinds = &text.kinds;
    let first_move = kinds.iter().position(|kind| kind.is_meant_as_move())?;
    let length = (0..first_move).rev().find_map(|at| match kinds[at] {
        Word::Number { first: true, .. } => Some(at),
        _ => text.words[at].ends_with(':').then_some(at + 1),
    })?;
    let only_moves = !kinds[length..].contains(&Word::Prose) || is_first_move(&kinds[length..]);
    (kinds[0] == Word::Prose && only_moves).then_some(length)
}
