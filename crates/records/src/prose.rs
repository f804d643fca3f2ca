//! Where a link begins and ends among other words.

use linkify::{LinkFinder, LinkKind};

use crate::characters::plain;
use crate::fragment;
use crate::link_part::LinkPart;
use crate::words::{self, Word};

/// How much of a link is looked at to judge whether the next word goes on with it. Any one part's
/// name fits, and so does an escaped position.
const CONTEXT_BYTES: usize = 120;

/// The fragment of every link in `text`.
pub(crate) fn links(text: &str) -> Vec<String> {
    let mut found = Vec::new();
    let mut rest = text;
    while let Some((_, after)) = rest.split_once('#') {
        rest = after;
        found.extend(take_link(&mut rest));
    }
    found
}

/// Takes the fragment that `text` begins with, if it is meant as a game, and mends it where it was
/// wrapped.
pub(crate) fn take_link(text: &mut &str) -> Option<String> {
    let mut rest = text.trim_start_matches(' ');
    first_name(rest)?;
    let mut link = String::new();
    let mut piece = first_word(rest);
    loop {
        let length = link_length(piece);
        link.push_str(&piece[..length]);
        let punctuation = &piece[length..];
        let after = &rest[piece.len()..];
        rest = &rest[length..];
        let context = format!(
            "{}{punctuation}",
            &link[link.floor_char_boundary(link.len().saturating_sub(CONTEXT_BYTES))..]
        );
        if !matches!(punctuation, "" | "," | ";") {
            break;
        }
        match continuation(&context, after) {
            Some(Continuation::Word(next)) => {
                link.push_str(punctuation);
                rest = next;
                piece = first_word(next);
            }
            Some(Continuation::Line(next)) => {
                let line = first_line(next);
                link.extend([punctuation, " ", line]);
                rest = &next[line.len()..];
                break;
            }
            None => break,
        }
    }
    if !fragment::is_meant_as_game(&link) {
        return None;
    }
    *text = rest;
    Some(link)
}

/// Whether `line` begins with a link that has lost its `#`.
pub(crate) fn is_bare_link(line: &str) -> bool {
    let first = first_name(line).and_then(LinkPart::named);
    // A written link begins with its id, if it has one.
    first.is_some_and(|part| part.is_distinctive() || part == LinkPart::Game)
}

/// How much of `word`, which has no spaces, belongs to the link. The rest is a sentence's
/// punctuation or brackets.
pub(crate) fn link_length(word: &str) -> usize {
    // linkify needs a scheme, a host and a path, and a link may come without any of them.
    const ADDRESS: &str = "https://host.example/#";
    let address = format!("{ADDRESS}{word}");
    let found = LinkFinder::new().kinds(&[LinkKind::Url]).links(&address).next();
    let length = found.map_or(0, |link| link.end().saturating_sub(ADDRESS.len()));
    // An address cannot hold `|` or `"`, but to stop at one between two moves would lose the
    // second.
    let loses_move = words::split(&plain(&word[length..]))
        .first()
        .is_some_and(|next| Word::of(next).is_meant_as_move());
    if loses_move { word.len() } else { length }
}

/// More of a link, after a space or a line break. Each variant holds the text from there on.
enum Continuation<'a> {
    /// The next word, where a mail program has wrapped the link.
    Word(&'a str),
    /// The rest of the line, where a person has typed spaces in the link.
    Line(&'a str),
}

/// How the link that ends with `context` goes on in `after`, if it does.
fn continuation<'a>(context: &str, after: &'a str) -> Option<Continuation<'a>> {
    let is_space = |c: char| c != '\n' && c.is_whitespace();
    let next = after.trim_start_matches(is_space);
    let Some(next_line) = next.strip_prefix('\n') else {
        return has_typed_spaces(context, first_line(next)).then_some(Continuation::Line(next));
    };
    // A reply quotes each line with `>`.
    let next = next_line.trim_start_matches(|c| c == '>' || is_space(c));
    let word = first_word(next);
    let starts_another_link = word.contains("://") || next[word.len()..].starts_with('#');
    if starts_another_link || !is_wrapped(context, &word[..link_length(word)]) {
        None
    } else if context.ends_with(',') && !word.contains([',', '&']) {
        // One move may as well begin a sentence. Taking the whole line makes such a sentence an
        // error.
        Some(Continuation::Line(next))
    } else {
        Some(Continuation::Word(next))
    }
}

fn has_typed_spaces(context: &str, rest_of_line: &str) -> bool {
    let context = fragment::unescape(context);
    let last_part = context.rsplit('&').next().unwrap_or_default();
    let (name, value) = last_part.split_once('=').unwrap_or(("moves", last_part));
    let moves = plain(rest_of_line.split('&').next().unwrap_or_default());
    let kinds: Vec<Word> = words::split(&moves)
        .iter()
        .map(|word| Word::of(word.trim_end_matches([')', '>'])))
        .collect();
    let starts_with_move = kinds.first().is_some_and(|kind| kind.is_meant_as_move());
    let only_moves = starts_with_move && !kinds.contains(&Word::Prose);
    // A program writes commas with no spaces, so its link has ended at the first space.
    let is_typed = !value.trim_end_matches(',').contains(',');
    match LinkPart::named(name.trim_start_matches("amp;")) {
        Some(LinkPart::Fen) => !value.contains(['_', ' ']) && value.contains('/'),
        Some(LinkPart::Moves) if value.is_empty() || value.ends_with(',') => {
            only_moves || (is_typed && starts_with_move)
        }
        Some(LinkPart::Moves) => only_moves && is_typed,
        _ => false,
    }
}

/// Whether `word` completes the link's last move or part, or brings further ones.
fn is_wrapped(context: &str, word: &str) -> bool {
    let before = fragment::unescape(context);
    let joined = fragment::unescape(&format!("{context}{word}"));
    let mut items = joined.split([',', '&']).skip(before.matches([',', '&']).count());
    let cut_item = before.rsplit([',', '&']).next().unwrap_or_default();
    let mended_item = items.next().unwrap_or_default();
    let is_part = |item: &str| fragment::part_of(item).is_some();
    let brings_more = items.any(|item| is_part(item) || Word::of(item).is_meant_as_move());
    let completes = if cut_item.is_empty() {
        if before.ends_with('&') {
            is_part(mended_item)
        } else {
            Word::of(mended_item).is_meant_as_move()
        }
    } else if fragment::part_of(cut_item) == Some(LinkPart::Game) && fragment::is_sound(cut_item) {
        // Any word would make an id longer, so only further parts show that this one was cut.
        false
    } else {
        // `c3` and `d4` would make the step `c3d4`, but each is whole already.
        let both_whole = fragment::is_sound(cut_item) && Word::of(word).is_move();
        mended_item != cut_item && !both_whole && fragment::is_sound(mended_item)
    };
    completes || brings_more
}

/// The name in the `name=` that `text` begins with, escaped or not.
fn first_name(text: &str) -> Option<&str> {
    let length =
        text.find(|c: char| c.is_whitespace() || matches!(c, '=' | '#')).unwrap_or(text.len());
    let name = &text[..length];
    let escaped = name.find("%3D").or_else(|| name.find("%3d"));
    escaped.map(|at| &name[..at]).or(text[length..].starts_with('=').then_some(name))
}

fn first_word(text: &str) -> &str {
    until(text, char::is_whitespace)
}

/// A tag, or the time of the next message in a chat, is no more part of a link than the next line
/// is.
fn first_line(text: &str) -> &str {
    until(text, |c| matches!(c, '\n' | '['))
}

/// `text` up to a character that `ends` it, or up to the `#` of another link.
fn until(text: &str, ends: fn(char) -> bool) -> &str {
    let end = text
        .char_indices()
        .find(|&(at, c)| ends(c) || (c == '#' && first_name(&text[at + 1..]).is_some()));
    end.map_or(text, |(at, _)| &text[..at])
}
