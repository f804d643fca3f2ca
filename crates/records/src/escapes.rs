//! How a comment writes the characters that a record cannot hold: as `&#125;`, like HTML.

use std::fmt::Write;

use crate::characters::{fold, is_hidden, is_line_break};

/// `comment` as it stands between a record's braces.
pub(crate) fn escape(comment: &str) -> String {
    let mut written = String::new();
    for (at, c) in comment.char_indices() {
        let is_unsafe = match c {
            '\n' | '\t' => false,
            '&' => comment[at + 1..].starts_with('#'),
            _ => {
                matches!(fold(c), Some('{' | '}'))
                    || c.is_control()
                    || is_hidden(c)
                    || is_line_break(c)
            }
        };
        if is_unsafe {
            let _ = write!(written, "&#{};", c as usize);
        } else {
            written.push(c);
        }
    }
    written
}

/// Undoes [`escape`]. An `&` that begins no escape stands for itself.
pub(crate) fn unescape(written: &str) -> String {
    let mut comment = String::new();
    let mut rest = written;
    while let Some((before, after)) = rest.split_once('&') {
        let (c, after) = escaped(after).unwrap_or(('&', after));
        comment.push_str(before);
        comment.push(c);
        rest = after;
    }
    comment + rest
}

/// The character of the `#125;` that `text` begins with, and the text after it.
fn escaped(text: &str) -> Option<(char, &str)> {
    let text = text.strip_prefix('#')?;
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let code = u32::try_from(digits.parse::<usize>().ok()?).ok()?;
    Some((char::from_u32(code)?, rest.strip_prefix(';')?))
}
