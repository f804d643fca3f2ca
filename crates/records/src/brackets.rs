//! What stands in round brackets: moves, a remark, or moves and then a remark.

use crate::characters::plain;
use crate::grammar::{Node, offset_in};
use crate::words::{self, Word};

/// The inside of a pair of brackets.
pub(crate) struct Contents<'a> {
    /// The words that are meant as moves, with their numbers and annotations.
    pub(crate) words: Vec<String>,
    /// The comments and variations among those words, each with the number of words before it.
    pub(crate) asides: Vec<(usize, &'a Node<'a>)>,
    /// The prose after them, as it was typed.
    pub(crate) remark: &'a str,
}

/// Sorts out `nodes`, which were typed as `source`.
pub(crate) fn contents<'a>(source: &'a str, nodes: &'a [Node<'a>]) -> Contents<'a> {
    let mut words = Vec::new();
    let mut asides = Vec::new();
    // Where each word begins in `source`, and the text of the one being gathered.
    let mut starts = Vec::new();
    let mut start = 0;
    let mut folded = String::new();
    for node in nodes.iter().chain([&Node::LineBreak]) {
        if let Node::Text(text) = node
            && !text.starts_with(' ')
        {
            if folded.is_empty() {
                start = offset_in(source, text);
            }
            folded.push_str(&plain(text));
            continue;
        }
        if !folded.is_empty() {
            words::extend(&mut words, &folded);
            starts.resize(words.len(), start);
            folded.clear();
        }
        if matches!(
            node,
            Node::Comment(_) | Node::Variation(..) | Node::Tag { .. } | Node::Fault(_)
        ) {
            asides.push((words.len(), node));
        }
    }
    let length = moves_length(&words);
    // Brackets around nothing but other asides, as in `({good})`, add nothing to them.
    if length == 0 && (!words.is_empty() || asides.is_empty()) {
        return Contents { words: Vec::new(), asides: Vec::new(), remark: source };
    }
    let remark = starts.get(length).map_or("", |&start| &source[start..]);
    if !remark.is_empty() {
        asides.retain(|&(before, _)| before <= length);
    }
    words.truncate(length);
    Contents { words, asides, remark }
}

/// How many of the words are a line of moves. Only a number shows that moves which run into prose
/// are meant as one: `(2. d4 was safe)` is a move and a remark, but `(d4 was safe)` is a remark.
fn moves_length(words: &[String]) -> usize {
    let kinds = words::kinds(words);
    let prose = kinds.iter().position(|&kind| kind == Word::Prose).unwrap_or(kinds.len());
    let Some(first_move) = kinds[..prose].iter().position(|kind| kind.is_meant_as_move()) else {
        return 0;
    };
    let is_numbered =
        kinds[..first_move].iter().any(|kind| matches!(kind, Word::Number { .. } | Word::Digits));
    // One odd word where a move should be is a slip, which must be named.
    let is_slip = match kinds[prose..] {
        [] => return prose,
        [_, Word::Prose, ..] => false,
        [_, next, ..] if next != Word::Mark => true,
        _ => {
            matches!(kinds[prose - 1], Word::Number { .. })
                || words[prose].contains(|c: char| c.is_ascii_digit())
        }
    };
    match (is_numbered, is_slip) {
        (false, _) => 0,
        (true, false) => prose,
        (true, true) => kinds.len(),
    }
}
