//! Input that is echoed in a message.

/// `text` with an escape such as `\u{1b}` for each character that a terminal would obey rather than
/// show.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        // Besides the controls: the line separators, and what changes the direction of writing.
        let is_layout = matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || is_layout { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}
