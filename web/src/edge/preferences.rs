//! The theme and language: what the system prefers, and what the document is told.

use crate::dom;
use crate::state::{Settings, Theme};
use crate::text::{Language, Text};

/// The settings of a first visit. `theme.js` chooses the theme in the same way, before the first paint.
pub fn of_system() -> Settings {
    let prefers = |query| dom::window().match_media(query).ok().flatten().is_some_and(|list| list.matches());
    let theme = if prefers("(prefers-color-scheme: dark)") { Theme::Brass } else { Theme::Paper };
    let language = dom::window().navigator().languages().iter().find_map(|tag| Language::of(&tag.as_string()?));
    Settings { theme, language: language.unwrap_or_default(), ..Settings::default() }
}

pub fn apply(settings: Settings) -> Option<()> {
    let root = dom::find("html")?;
    dom::document().set_title(Text::AppName.get());
    for (name, value) in [("lang", settings.language.tag()), ("data-theme", settings.theme.name())] {
        // Even the same value would restyle the whole page.
        if root.get_attribute(name).as_deref() != Some(value) {
            root.set_attribute(name, value).ok()?;
        }
    }
    let page_colour = dom::window().get_computed_style(&root).ok()??.get_property_value("--page").ok()?;
    dom::find("meta[name=theme-color]")?.set_attribute("content", &page_colour).ok()
}
