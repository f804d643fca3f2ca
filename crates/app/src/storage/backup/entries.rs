//! Picks the JSON objects out of a backup's text, however they are laid out and whatever is said
//! between them.

use serde::de::IgnoredAny;
use serde_json::Deserializer;

#[derive(Default)]
pub struct Entries<'a> {
    pub objects: Vec<&'a str>,
    /// How many began as an object, and are not JSON.
    pub broken: usize,
    /// Whether the text ends inside an object.
    pub is_cut_short: bool,
}

impl<'a> Entries<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut entries = Self::default();
        let mut rest = text.trim_end();
        while let Some(start) = rest.find('{') {
            rest = &rest[start..];
            // A brace in a chat's words, or in a smiley, begins no item.
            if !starts_object(rest) {
                rest = &rest[1..];
                continue;
            }
            let mut values = Deserializer::from_str(rest).into_iter::<IgnoredAny>();
            match values.next() {
                Some(Ok(_)) => {
                    let (object, after) = rest.split_at(values.byte_offset());
                    entries.objects.push(object);
                    rest = after;
                }
                Some(Err(error)) if !error.is_eof() => {
                    entries.broken += 1;
                    rest = next_item(rest, offset_of(&error, rest));
                }
                _ => {
                    entries.is_cut_short = true;
                    break;
                }
            }
        }
        entries
    }
}

/// Curly quotation marks count too, so that an item that a word processor has spoilt is reported.
pub fn starts_object(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('{') else { return false };
    let inside = inside.trim_start();
    inside.is_empty() || inside.starts_with(['"', '“', '”'])
}

/// Where in `text` the reader gave up. It is never the very start, so that reading moves on.
fn offset_of(error: &serde_json::Error, text: &str) -> usize {
    let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let line_start: usize = lines_before.map(str::len).sum();
    text.floor_char_boundary(line_start + error.column().saturating_sub(1)).max(1)
}

/// The text from the first item at or after `offset`. An object inside an item follows a colon.
fn next_item(text: &str, offset: usize) -> &str {
    let starts = text[offset..].match_indices('{').map(|(at, _)| offset + at);
    let mut items = starts.filter(|&at| !text[..at].trim_end().ends_with(':'));
    items.next().map_or("", |at| &text[at..])
}
