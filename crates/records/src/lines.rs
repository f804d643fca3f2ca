//! The main line of a record's tree, as tags, links and lines of words. Comments and variations are
//! set aside.

use std::mem;

use crate::asides::{Aside, BEFORE_LINE};
use crate::characters::plain;
use crate::error::Error;
use crate::grammar::Node;
use crate::words::{self, Word};
use crate::{positions, prose};

pub(crate) enum TextLine {
    Blank,
    Tag {
        name: String,
        value: String,
    },
    Text(Text),
    /// The words that share a line with a link.
    BesideLink(Text),
    /// The fragment of a link.
    Link(String),
    /// The fragment of a link in brackets or in a comment.
    LinkAside(String),
    /// A `(` that is never closed, and may stand among moves.
    OpenBracket {
        line: usize,
    },
    Fault(Error),
}

/// A line of words, at least one of which is more than punctuation.
pub(crate) struct Text {
    /// As it was typed, in case it is a title.
    pub(crate) typed: String,
    pub(crate) words: Vec<String>,
    /// What each of the words is.
    pub(crate) kinds: Vec<Word>,
}

impl Text {
    pub(crate) fn count(&self, is: fn(Word) -> bool) -> usize {
        self.kinds.iter().filter(|&&kind| is(kind)).count()
    }

    pub(crate) fn has_prose(&self) -> bool {
        self.kinds.contains(&Word::Prose)
    }

    /// Whether the line begins with a move's number and a move.
    pub(crate) fn is_numbered(&self) -> bool {
        matches!(self.kinds[..], [Word::Number { .. }, then, ..] if then.is_meant_as_move())
    }

    /// The index of the first word that is the rows of a board.
    pub(crate) fn board(&self) -> Option<usize> {
        self.words.iter().position(|word| positions::is_board(word))
    }
}

pub(crate) fn main_line(nodes: Vec<Node>) -> (Vec<TextLine>, Vec<Aside>) {
    let mut builder = Builder::default();
    for node in nodes {
        builder.add(node);
    }
    builder.end_line();
    (builder.lines, builder.asides)
}

#[derive(Default)]
struct Builder<'a> {
    lines: Vec<TextLine>,
    asides: Vec<Aside<'a>>,
    /// Where each aside of the present line stands in `folded`.
    aside_offsets: Vec<usize>,
    /// The present line as it was typed, less its comments and variations.
    typed: String,
    /// The same line folded, and without its smileys.
    folded: String,
    links: Vec<String>,
    links_aside: Vec<String>,
    /// Whether a tag or a comment stood on this line, which is then not blank.
    occupied: bool,
    has_open_bracket: bool,
}

impl<'a> Builder<'a> {
    fn add(&mut self, node: Node<'a>) {
        match node {
            Node::Text(text) => {
                self.typed.push_str(text);
                self.folded.push_str(&plain(text));
            }
            Node::Smiley(text) => {
                self.typed.push_str(text);
                self.folded.push(' ');
            }
            Node::LineBreak if self.ends_inside_move() => self.leave_gap(),
            Node::LineBreak => {
                if !self.occupied && self.folded.trim_ascii().is_empty() {
                    self.lines.push(TextLine::Blank);
                }
                self.end_line();
                self.occupied = false;
            }
            Node::Link(link) => {
                self.links.push(link);
                self.leave_gap();
            }
            Node::Comment(_) | Node::Variation(..) => {
                self.collect_links(&node);
                self.asides.push(Aside { node, line: self.lines.len(), words_after: BEFORE_LINE });
                self.aside_offsets.push(self.folded.len());
                self.leave_gap();
            }
            Node::Tag { name, value } => self.interrupt(TextLine::Tag { name, value }),
            Node::Fault(error) => self.interrupt(TextLine::Fault(error)),
            Node::OpenBracket { line } => {
                let is_first = !mem::replace(&mut self.has_open_bracket, true);
                if is_first && self.may_be_moves() {
                    self.interrupt(TextLine::OpenBracket { line })
                } else {
                    self.leave_gap()
                }
            }
        }
    }

    fn collect_links(&mut self, aside: &Node) {
        match aside {
            Node::Link(link) => self.links_aside.push(link.clone()),
            Node::Comment(text) => self.links_aside.extend(prose::links(text)),
            Node::Variation(_, nodes) => nodes.iter().for_each(|node| self.collect_links(node)),
            _ => {}
        }
    }

    fn leave_gap(&mut self) {
        self.occupied = true;
        self.typed.push(' ');
        self.folded.push(' ');
    }

    fn interrupt(&mut self, line: TextLine) {
        self.end_line();
        self.lines.push(line);
        self.occupied = true;
    }

    fn may_be_moves(&self) -> bool {
        let kinds = words::kinds(&words::split(&self.folded));
        self.links.is_empty()
            && (!kinds.contains(&Word::Prose) || kinds.iter().any(|kind| kind.is_move()))
    }

    /// Some programs wrap lines at any dash, the one in `a1-b2` too, and some at a `×`.
    fn ends_inside_move(&self) -> bool {
        let last = self.folded
            [self.folded.floor_char_boundary(self.folded.len().saturating_sub(12))..]
            .to_ascii_lowercase();
        matches!(last.trim_ascii_end().as_bytes(), [.., b'a'..=b'e', b'1'..=b'5', b'-' | b'x'])
    }

    fn end_line(&mut self) {
        let typed = mem::take(&mut self.typed);
        let folded = mem::take(&mut self.folded);
        let mut words = Vec::new();
        let mut from = 0;
        let mut words_before = mem::take(&mut self.aside_offsets);
        for place in &mut words_before {
            words::extend(&mut words, &folded[from..*place]);
            from = mem::replace(place, words.len());
        }
        words::extend(&mut words, &folded[from..]);
        let text = Text { typed, kinds: words::kinds(&words), words };
        self.has_open_bracket = false;
        if text.count(|kind| kind != Word::Mark) > 0 {
            for (aside, before) in self.asides.iter_mut().rev().zip(words_before.iter().rev()) {
                aside.words_after = text.words.len().saturating_sub(*before);
            }
            self.lines.push(if self.links.is_empty() {
                TextLine::Text(text)
            } else {
                TextLine::BesideLink(text)
            });
        } else if !text.words.is_empty() {
            // A rule of dashes parts the text as a blank line does.
            self.lines.push(TextLine::Blank);
        }
        // Mail and Markdown write a link twice, as its text and as its target.
        self.links.dedup();
        self.links_aside.dedup();
        self.links_aside.retain(|link| self.links.first() != Some(link));
        self.lines.extend(self.links.drain(..).map(TextLine::Link));
        self.lines.extend(self.links_aside.drain(..).map(TextLine::LinkAside));
    }
}
