//! The texts, in the player's language.

use std::cell::{Cell, RefCell};
use std::fmt::{self, Display};

use baghchal_app::storage::settings::Language;
use js_sys::Date;
use yew::html::IntoPropValue;
use yew::{AttrValue, Html};

include!(concat!(env!("OUT_DIR"), "/texts.rs"));

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
    #[cfg(not(test))]
    static TABLE: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
    #[cfg(test)]
    static TABLE: RefCell<Vec<&'static str>> = RefCell::new(ENGLISH.lines().collect());
}

/// A language's texts, one a line. The page itself does not hold them, but fetches them as a file.
#[cfg(any(test, feature = "prerender"))]
pub fn table(language: Language) -> &'static str {
    match language {
        Language::English => ENGLISH,
        Language::Nepali => NEPALI,
    }
}

/// Makes this the language of every [`Text`]. The page calls it before it first draws.
pub fn speak(language: Language, table: &'static str) {
    LANGUAGE.set(language);
    TABLE.set(table.lines().collect());
}

pub fn language() -> Language {
    LANGUAGE.get()
}

/// A language's name for itself.
pub fn language_name(language: Language) -> &'static str {
    match language {
        Language::English => "English",
        Language::Nepali => "नेपाली",
    }
}

/// A count or a time in the language's own digits. Points such as `c3` keep theirs, as on the
/// board.
pub fn number(value: impl Display) -> String {
    in_own_digits(&value.to_string())
}

fn in_own_digits(text: &str) -> String {
    if language() != Language::Nepali {
        return text.into();
    }
    let in_devanagari =
        |c: char| c.to_digit(10).and_then(|digit| char::from_u32('०' as u32 + digit));
    text.chars().map(|c| in_devanagari(c).unwrap_or(c)).collect()
}

/// The day of a time in milliseconds since 1970.
pub fn date(time: u64) -> String {
    // Chromium has no Nepali names for the months, and would mix in English ones.
    if language() == Language::Nepali {
        return in_own_digits(&numeric_date(time));
    }
    let options = js_sys::JSON::parse(r#"{"dateStyle":"medium"}"#).unwrap_or_default();
    Date::new(&(time as f64).into()).to_locale_date_string(language().tag(), &options).into()
}

/// The day in figures: `2027.03.01`.
fn numeric_date(time: u64) -> String {
    let day = Date::new(&(time as f64).into());
    format!("{}.{:02}.{:02}", day.get_full_year(), day.get_month() + 1, day.get_date())
}

impl Text {
    pub fn get(self) -> &'static str {
        TABLE.with_borrow(|table| table[self as usize])
    }

    /// The text with `{0}`, `{1}` and so on filled in.
    pub fn with(self, values: &[&dyn Display]) -> String {
        let mut parts = self.get().split('{');
        let mut filled = String::from(parts.next().unwrap_or_default());
        for part in parts {
            if let [digit @ b'0'..=b'9', b'}', ..] = part.as_bytes()
                && let Some(value) = values.get(usize::from(digit - b'0'))
            {
                filled += &value.to_string();
                filled += &part[2..];
            } else {
                filled.push('{');
                filled += part;
            }
        }
        filled
    }

    /// The text with a number for `{0}`.
    pub fn count(self, value: impl Display) -> String {
        self.with(&[&number(value)])
    }
}

impl Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.get())
    }
}

impl IntoPropValue<Html> for Text {
    fn into_prop_value(self) -> Html {
        self.get().into()
    }
}

impl IntoPropValue<AttrValue> for Text {
    fn into_prop_value(self) -> AttrValue {
        self.get().into()
    }
}

impl IntoPropValue<Option<AttrValue>> for Text {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.get().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_filled_in_and_never_read_as_placeholders() {
        assert_eq!(Text::PointName.with(&[&"{1}", &"goat"]), "{1}, goat");
    }

    #[test]
    fn nepali_counts_in_its_own_digits() {
        speak(Language::Nepali, table(Language::Nepali));
        assert_eq!([Text::CardInHand.count(20), number("01:05")], ["हातमा २०", "०१:०५"]);
    }

    #[test]
    fn nepali_texts_have_latin_digits_only_in_notation() {
        let notation = |word: &&str| {
            word.contains(|c: char| c.is_ascii_alphabetic()) || word.contains(['{', '-'])
        };
        let words = NEPALI.split_whitespace().filter(|word| !notation(word));
        assert_eq!(
            words.filter(|word| word.contains(|c: char| c.is_ascii_digit())).collect::<Vec<_>>(),
            [""; 0]
        );
    }
}
