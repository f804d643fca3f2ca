//! When two names are the same.

use unicode_normalization::UnicodeNormalization;

use crate::{Error, MAX_NAME};

/// The text with single spaces, and without the invisible marks that come with a paste.
pub(crate) fn tidy(text: &str) -> String {
    let visible: String = text.chars().filter(|&c| !is_stray(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_stray(c: char) -> bool {
    let is_mark = matches!(
        c,
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
    );
    is_mark || c == '\u{feff}' || (c.is_control() && !c.is_whitespace())
}

/// What two spellings of one name share. Joiners only shape Devanagari letters, so they are
/// kept in a name and ignored here.
pub fn key(name: &str) -> String {
    let letters = name.nfkc().filter(|c| !matches!(c, '\u{200c}' | '\u{200d}'));
    tidy(&letters.flat_map(char::to_lowercase).collect::<String>())
}

pub fn are_same(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

pub fn checked(text: &str) -> Result<String, Error> {
    let name = tidy(text);
    if key(&name).is_empty() {
        return Err(Error::EmptyName);
    }
    if name.chars().count() > MAX_NAME {
        return Err(Error::LongName(name));
    }
    Ok(name)
}

/// The indices of each group of names that are the same.
pub fn namesakes<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Vec<usize>> {
    let keys: Vec<String> = names.map(key).collect();
    let mut groups = Vec::new();
    for (first, key) in keys.iter().enumerate() {
        let group: Vec<usize> = (0..keys.len()).filter(|&index| keys[index] == *key).collect();
        if group.len() > 1 && group[0] == first {
            groups.push(group);
        }
    }
    groups
}
