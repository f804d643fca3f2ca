//! JSON, as storage and the browser's history hold it.
//!
//! serde-json-core reads it, because serde_json's reader brings floating-point numbers and error messages, which
//! nothing here needs, into the page's download.

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

/// Far deeper than anything that is saved.
const MAX_DEPTH: usize = 32;

pub fn write(value: &impl Serialize) -> String {
    let Ok(text) = serde_json::to_string(value) else { unreachable!("nothing has a map that JSON cannot hold") };
    text
}

/// `None` if the text is damaged. Fields that a later release has added are skipped.
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    // serde-json-core skips a field without checking it, and by a recursion that has no limit.
    if serde_json::from_str::<IgnoredAny>(text).is_err() || depth(text) > MAX_DEPTH {
        return None;
    }
    let unescaped = &mut vec![0; text.len()];
    serde_json_core::from_str_escaped(text, unescaped).ok().map(|(value, _)| value)
}

/// How deeply the arrays and objects of well-formed JSON are nested.
fn depth(json: &str) -> usize {
    let (mut depth, mut deepest, mut is_in_string) = (0, 0, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => _ = bytes.next(),
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth -= 1,
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Note {
        text: String,
    }

    #[test]
    fn any_text_comes_back_as_it_was_written() {
        let every_character = (char::MIN..=char::MAX).collect();
        for text in [every_character, String::new(), r#"\"\\"#.into(), r"\u0041\".into(), "\"[{".repeat(100)] {
            let note = Note { text };
            assert!(read(&write(&note)) == Some(note));
        }
    }

    #[test]
    fn unknown_fields_are_skipped() {
        let json = r#" { "later": [-1.5e3, {"a": null}, "]\""], "text": "\u0915\/", "last": true } "#;
        assert_eq!(read(json), Some(Note { text: "क/".into() }));
    }

    #[test]
    fn damage_is_refused() {
        let deep = "[".repeat(1_000_000);
        for value in ["nonsense", r#""\x""#, r#""\ud800""#, &deep, &(deep.clone() + &"]".repeat(deep.len()))] {
            assert_eq!(read::<Note>(&format!(r#"{{"text":"","other":{value}}}"#)), None);
        }
        let sound = r#"{"text":"a\\\"\u0001"}"#;
        assert!((0..sound.len()).all(|end| read::<Note>(&sound[..end]).is_none()));
    }
}
