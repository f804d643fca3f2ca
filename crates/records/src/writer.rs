//! Lays out the words of a record in lines.

const LINE_WIDTH: usize = 80;

pub(crate) struct Writer {
    pub(crate) text: String,
    column: usize,
}

impl Writer {
    /// Goes on from `tags`, after a blank line.
    pub(crate) fn after(tags: String) -> Self {
        Self { text: tags, column: LINE_WIDTH }
    }

    /// Adds `word` after a space, or on a new line if it does not fit.
    pub(crate) fn word(&mut self, word: &str) {
        self.column += 1 + word.len();
        let wraps = self.column > LINE_WIDTH;
        if wraps {
            self.column = word.len();
        }
        self.text.push(if wraps { '\n' } else { ' ' });
        self.text.push_str(word);
    }

    /// Closes a variation, on the line of its last word.
    pub(crate) fn close(&mut self) {
        self.column += 1;
        self.text.push(')');
    }
}
