//! Where a text's comments and variations stood, so that each can be given to its move.

use crate::grammar::Node;

/// What an aside has for `words_after` if it had a line to itself. It then comes before the line
/// that it names.
pub(crate) const BEFORE_LINE: usize = usize::MAX;

/// A comment or a variation.
pub(crate) struct Aside<'a> {
    pub(crate) node: Node<'a>,
    /// The index of its line among the main line's.
    pub(crate) line: usize,
    /// How many words follow it on that line. Titles and positions come first, so they do not
    /// change this count.
    pub(crate) words_after: usize,
}

/// The asides that reading has not reached.
#[derive(Default)]
pub(crate) struct Asides<'a> {
    pub(crate) unread: &'a [Aside<'a>],
    /// The index of the line being read.
    pub(crate) line: usize,
}

impl<'a> Asides<'a> {
    /// The next aside on this line, if at least so many words follow it. Any left on earlier lines
    /// are passed over.
    pub(crate) fn next(&mut self, words_after: usize) -> Option<&'a Node<'a>> {
        while let [aside, rest @ ..] = self.unread
            && (aside.line < self.line
                || (aside.line == self.line && aside.words_after >= words_after))
        {
            self.unread = rest;
            if aside.line == self.line {
                return Some(&aside.node);
            }
        }
        None
    }

    /// Passes over the asides on this line that have at least so many words after them.
    pub(crate) fn skip(&mut self, words_after: usize) {
        while self.next(words_after).is_some() {}
    }
}
