//! The theme and the language: what the device prefers, what the player has chosen, and what is
//! shown.
//!
//! Each has a file, which `web/app/look.js` fetches. Until that has arrived, the page keeps what it
//! shows.

use std::{cell::Cell, convert::identity};

use baghchal_app::Message;
use baghchal_app::storage::settings::{Language, Setting, Settings, Theme};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::attention;
use crate::dom;
use crate::page::Page;
use crate::text;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = handOverPage)]
    async fn hand_over_page() -> JsValue;

    #[wasm_bindgen(js_namespace = look, js_name = fetch)]
    async fn fetch_file(stem: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = look, js_name = has)]
    fn has_file(stem: &str) -> bool;

    #[wasm_bindgen(js_namespace = look, js_name = text)]
    fn text_of_file(stem: &str) -> String;

    #[wasm_bindgen(js_namespace = look, js_name = visitLanguage)]
    fn visit_language() -> String;

    #[wasm_bindgen(js_namespace = look, js_name = keepVisitLanguage)]
    fn keep_visit_language(tag: &str);
}

thread_local! {
    /// What the settings ask for.
    static WANTED: Cell<Option<(Theme, Language)>> = const { Cell::new(None) };
    /// Holds the player's latest choice of each, so that a slow file does not undo a later choice.
    static CHOSEN: Cell<Settings> = Cell::default();
}

/// The settings of a first visit. `look.js` chooses in the same way, before the first paint.
pub fn of_device() -> Settings {
    let dark = dom::window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let theme = if dark.is_some_and(|query| query.matches()) { Theme::Brass } else { Theme::Paper };
    let tags = dom::window().navigator().languages();
    let language = tags.iter().find_map(|tag| Language::of(&tag.as_string()?));
    let language = language.unwrap_or(Language::English);
    let visit_language = Language::of(&visit_language());
    Settings { theme, language, visit_language, ..Settings::default() }
}

/// Waits for the first theme and language. Without them there is nothing to draw with.
pub async fn wait_for_look() -> bool {
    if !hand_over_page().await.is_truthy() {
        return false;
    }
    let language = root_attribute("lang").and_then(|tag| Language::of(&tag));
    speak(language.unwrap_or(Language::English));
    true
}

pub fn shown_theme() -> Option<Theme> {
    let name = root_attribute("data-theme")?;
    Theme::ALL.into_iter().find(|theme| theme.name() == name)
}

/// A handler that makes a theme or a language the player's setting, once its file has arrived.
pub fn choose_look<E: 'static>(page: &Page, setting: Setting) -> Callback<E> {
    let send = page.callback(identity);
    Callback::from(move |_| choose(setting, send.clone()))
}

fn choose(setting: Setting, send: Callback<Message>) {
    let file = match setting {
        Setting::Theme(theme) => art_file(theme),
        Setting::Language(language) => texts_file(language),
        _ => return send.emit(Message::Set(setting)),
    };
    CHOSEN.set(CHOSEN.get().with(setting));
    spawn_local(async move {
        let has_arrived = fetch_file(&file).await.is_truthy();
        let is_latest = CHOSEN.get().with(setting) == CHOSEN.get();
        if !is_latest {
            return;
        }
        if has_arrived {
            send.emit(Message::Set(setting));
            // It may have been the setting all along, and only have lacked its file.
            show_wanted();
        }
        send.emit(Message::LookFetched(has_arrived));
    });
}

/// A setting may also come from storage, a backup or another tab, and its file is then fetched
/// afterwards.
pub fn apply(settings: Settings, send: &Callback<Message>) {
    keep_visit_language(settings.visit_language.map_or("", Language::tag));
    let wanted = Some((settings.theme, settings.language));
    if WANTED.replace(wanted) == wanted {
        return;
    }
    show_wanted();
    let art = art_file(settings.theme);
    let texts = texts_file(settings.language);
    if has_file(&art) && has_file(&texts) {
        return;
    }
    let send = send.clone();
    spawn_local(async move {
        let has_texts = fetch_file(&texts).await.is_truthy();
        let has_art = fetch_file(&art).await.is_truthy();
        show_wanted();
        send.emit(Message::LookFetched(has_texts && has_art));
    });
}

/// Shows as much of what is wanted as has arrived.
fn show_wanted() -> Option<()> {
    let (theme, language) = WANTED.get()?;
    let root = dom::find("html")?;
    if language != text::language() && has_file(&texts_file(language)) {
        speak(language);
        root.set_attribute("lang", language.tag()).ok()?;
    }
    if shown_theme() != Some(theme) && has_file(&art_file(theme)) {
        root.set_attribute("data-theme", theme.name()).ok()?;
    }
    attention::show_title();
    let style = dom::window().get_computed_style(&root).ok()??;
    let page_colour = style.get_property_value("--page").ok()?;
    dom::find("meta[name=theme-color]")?.set_attribute("content", &page_colour).ok()
}

fn speak(language: Language) {
    // Views hold on to texts, so a table is never freed. A player switches only a few times.
    text::speak(language, text_of_file(&texts_file(language)).leak());
}

fn root_attribute(name: &str) -> Option<String> {
    dom::find("html")?.get_attribute(name)
}

fn art_file(theme: Theme) -> String {
    format!("art-{}", theme.name())
}

fn texts_file(language: Language) -> String {
    format!("texts-{}", language.tag())
}
