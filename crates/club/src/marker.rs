//! The bullets, numbers and letters that stand before the names in a list.

const BULLETS: &str = "•◦‣⁃·●○▪■□☐✓✔➢➤→\u{f0b7}";
/// These are bullets too, unless a figure or a sign follows.
const DASHES: &str = "-–—*";
const AFTER_NUMBER: &str = ".)]:,।-–—、．）";

pub fn without_marker(cell: &str, is_numbered: bool) -> &str {
    let mut text = cell.trim_start_matches(|c| BULLETS.contains(c)).trim_start();
    let undashed = text.trim_start_matches(|c| DASHES.contains(c));
    if undashed.chars().next().is_none_or(|c| c == ' ' || c.is_alphabetic()) {
        text = undashed.trim_start();
    }
    if let Some(rest) = after_number(text) {
        let unmarked = rest.trim_start_matches(|c| c == ' ' || AFTER_NUMBER.contains(c));
        let is_marked = rest.trim_start() != unmarked && !unmarked.starts_with(char::is_numeric);
        if is_marked || is_numbered {
            text = unmarked;
        }
    } else if let Some((letter, rest)) = text.trim_start_matches('(').split_once(')')
        && letter.chars().count() == 1
    {
        text = rest.trim_start();
    }
    unquoted(text.trim_end_matches([',', ';', ' ']))
}

fn unquoted(text: &str) -> &str {
    let is_quote = |c| matches!(c, '"' | '“' | '”');
    let inner = text.trim_matches(is_quote);
    if inner.contains(is_quote) { text } else { inner.trim() }
}

/// What follows the number, in any script's digits, that the text starts with.
pub fn after_number(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(['(', '[', '#']);
    let rest = text.trim_start_matches(char::is_numeric);
    (rest.len() < text.len()).then_some(rest)
}

/// What follows "a. " or "क. ". A capital would be an initial.
pub fn after_small_letter(text: &str) -> Option<&str> {
    text.strip_prefix(|c: char| c.is_alphabetic() && !c.is_uppercase())?.strip_prefix(". ")
}
