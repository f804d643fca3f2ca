//! The theme and language: what the device prefers, and what the document is told.

use baghchal_app::settings::{Language, Settings, Theme};

use crate::{dom, text::Text};

/// The settings of a first visit. `theme.js` chooses the theme in the same way, before the first paint.
pub fn of_device() -> Settings {
    let dark = dom::window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let theme = if dark.is_some_and(|query| query.matches()) { Theme::Brass } else { Theme::Paper };
    let language = dom::window().navigator().languages().iter().find_map(|tag| Language::of(&tag.as_string()?));
    Settings { theme, language: language.unwrap_or(Language::English), ..Settings::default() }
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
