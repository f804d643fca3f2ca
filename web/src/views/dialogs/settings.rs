//! Look and language, sound, play, and the saved data.

use baghchal_app::Message;
use baghchal_app::storage::settings::{Language, Setting, Theme};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::data::YourData;
use crate::effects::{choose_look, shown_theme};
use crate::page::PageProps;
use crate::text::{self, Text};
use crate::views::parts::{Choice, Modal, ornament, radio, switch};

#[component]
pub fn Settings(PageProps { page }: &PageProps) -> Html {
    let settings = page.saved().settings();
    let set = |setting: Setting| page.on(Message::Set(setting));
    let set_volume = page.callback(move |event: InputEvent| {
        let volume = event
            .target_unchecked_into::<HtmlInputElement>()
            .value()
            .parse()
            .unwrap_or(settings.volume);
        Message::Set(Setting::Volume(volume))
    });
    html! {
        <Modal page={page.clone()} title={Text::Settings} class="settings">
            <section class="stack">
                <h3>{ Text::SettingsLook }</h3>
                <Choice legend={Text::SettingTheme} class="themes">
                    for theme in Theme::ALL {
                        { radio("theme", Some(theme) == shown_theme(), choose_look(page, Setting::Theme(theme)), swatch(theme)) }
                    }
                </Choice>
                <Choice legend={Text::SettingLanguage}>
                    for language in Language::ALL {
                        { radio("language", language == text::language(), choose_look(page, Setting::Language(language)), html! {
                            <span lang={language.tag()}>{ text::language_name(language) }</span>
                        }) }
                    }
                </Choice>
            </section>
            <section class="stack">
                <h3>{ Text::SettingsSound }</h3>
                { switch(Text::SettingEffects, settings.effects, set(Setting::Effects(!settings.effects))) }
                { switch(Text::SettingMusic, settings.music, set(Setting::Music(!settings.music))) }
                <label class="field">
                    <span>{ Text::SettingVolume }</span>
                    <input type="range" min="0" max="100" step="5" value={settings.volume.to_string()} oninput={set_volume} />
                </label>
                { switch(Text::Mute, settings.muted, set(Setting::Muted(!settings.muted))) }
            </section>
            <section class="stack">
                <h3>{ Text::SettingsPlay }</h3>
                { switch(Text::SettingTalk, settings.talk, set(Setting::Talk(!settings.talk))) }
                { switch(Text::SettingConfirm, settings.confirm, set(Setting::Confirm(!settings.confirm))) }
                { switch(Text::SettingDanger, settings.danger, set(Setting::Danger(!settings.danger))) }
                <p class="muted">{ Text::SettingsAidsNote }</p>
            </section>
            <YourData page={page.clone()} />
        </Modal>
    }
}

fn swatch(theme: Theme) -> Html {
    let name = match theme {
        Theme::Brass => Text::ThemeBrass,
        Theme::Stone => Text::ThemeStone,
        Theme::Paper => Text::ThemePaper,
        Theme::Contrast => Text::ThemeContrast,
    };
    html! { <><span class="swatch" data-theme={theme.name()}>{ ornament("", "swatch") }</span>{ name }</> }
}
