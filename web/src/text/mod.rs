//! The texts, in the player's language. `build.rs` makes the tables from `texts/`.

#[cfg(test)]
mod tables;

use std::{cell::RefCell, fmt};

use yew::html::IntoPropValue;
use yew::{AttrValue, Html};

include!(concat!(env!("OUT_DIR"), "/texts.rs"));

#[derive(Clone, Copy, PartialEq, Eq, Default)]
#[cfg_attr(test, derive(Debug))]
pub enum Language {
    #[default]
    English,
    Nepali,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Nepali];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Nepali => "ne",
        }
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Nepali => "नेपाली",
        }
    }

    /// The language of a tag such as `ne-NP`, if the game speaks it.
    pub fn of(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// Makes this the language of every [`Text`].
    pub fn speak(self) {
        TABLE.set(self.table());
    }

    fn table(self) -> Vec<&'static str> {
        match self {
            Self::English => ENGLISH,
            Self::Nepali => NEPALI,
        }
        .split('\n')
        .collect()
    }
}

thread_local! {
    static TABLE: RefCell<Vec<&'static str>> = RefCell::new(Language::English.table());
}

impl Text {
    #[inline(never)]
    pub fn get(self) -> &'static str {
        TABLE.with_borrow(|table| table[self as usize])
    }

    /// The text with `{0}`, `{1}` and so on filled in.
    pub fn with(self, values: &[&dyn fmt::Display]) -> String {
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
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.get())
    }
}

impl IntoPropValue<Html> for Text {
    fn into_prop_value(self) -> Html {
        self.into()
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
    fn the_language_switches() {
        Language::of("ne-NP").unwrap().speak();
        assert_eq!(Text::AppName.get(), "बाघचाल");
        assert_eq!(Language::of("nl"), None);
    }
}
