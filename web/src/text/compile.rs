//! Checks the languages' texts against each other and writes their tables. Run by `build.rs`.

type Entry<'a> = (&'a str, &'a str);

/// The page fetches its table, which the `prerender` program writes to a file.
const ONLY_OUTSIDE_THE_PAGE: &str = r#"#[cfg(any(test, feature = "prerender"))]"#;

/// The source of the `Text` enum and its tables, from each language's `Key = text` lines.
pub fn generate(english: &str, nepali: &str) -> Result<String, String> {
    let english = entries(english)?;
    let nepali = entries(nepali)?;
    if let Some((key, _)) = nepali.iter().find(|(key, _)| find(&english, key).is_none()) {
        return Err(format!("{key} is missing in English"));
    }
    let mut keys = String::new();
    let mut in_english = String::new();
    let mut in_nepali = String::new();
    for &(key, original) in &english {
        let translation = find(&nepali, key).ok_or(format!("{key} is missing in Nepali"))?;
        if placeholders(original) != placeholders(translation) {
            return Err(format!("{key} has other placeholders in Nepali"));
        }
        keys += &format!("{key},");
        in_english += &format!("{original}\n");
        in_nepali += &format!("{translation}\n");
    }
    Ok(format!(
        "/// Every text that a player reads.
        #[derive(Clone, Copy, PartialEq, Eq)]
        #[cfg_attr(test, derive(Debug))]
        pub enum Text {{ {keys} }}
        {ONLY_OUTSIDE_THE_PAGE} const ENGLISH: &str = {in_english:?};
        {ONLY_OUTSIDE_THE_PAGE} const NEPALI: &str = {in_nepali:?};"
    ))
}

/// The game's own texts come first, so that its page can fetch a table without the other pages'.
pub fn count_of_game(english: &str) -> Result<String, String> {
    let count = entries(english)?.len();
    Ok(format!(r#"#[cfg(feature = "prerender")] pub const TEXTS_OF_GAME: usize = {count};"#))
}

fn entries(source: &str) -> Result<Vec<Entry<'_>>, String> {
    let mut entries = Vec::new();
    for line in source.lines().map(str::trim) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (key, text) = line.split_once(" = ").ok_or(format!("expected `Key = text`: {line}"))?;
        if find(&entries, key).is_some() {
            return Err(format!("{key} is given twice"));
        }
        entries.push((key, text));
    }
    Ok(entries)
}

fn find<'a>(entries: &[Entry<'a>], key: &str) -> Option<&'a str> {
    entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
}

fn placeholders(text: &str) -> Vec<u8> {
    (0..10).filter(|index| text.contains(&format!("{{{index}}}"))).collect()
}

#[cfg(test)]
mod tests {
    use super::{count_of_game, generate};

    #[test]
    fn a_gap_in_either_language_fails_the_build() {
        for (english, nepali, problem) in [
            ("A = a\nB = b", "A = क", "B is missing in Nepali"),
            ("A = a", "A = क\nB = ख", "B is missing in English"),
            ("A = a {0}", "A = क", "A has other placeholders in Nepali"),
            ("A = a\nA = b", "A = क", "A is given twice"),
            ("A = a", "A =", "expected `Key = text`: A ="),
        ] {
            assert_eq!(generate(english, nepali), Err(problem.into()));
        }
    }

    #[test]
    fn comments_are_not_counted_as_texts() {
        assert!(count_of_game("# note\nA = a\n\nB = b").unwrap().ends_with("= 2;"));
    }

    #[test]
    fn translations_follow_the_english_order() {
        let code = generate("A = a\nB = b", "# note\nB = y\nA = x").unwrap();
        assert!(code.contains(r#"NEPALI: &str = "x\ny\n""#));
    }
}
