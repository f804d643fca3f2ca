//! The terms of the game, sound, look and language.

use baghchal::{Repetition, Side};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::data;
use crate::state::{Action, LEVELS, Screen, Settings, Setup, Theme};
use crate::text::{Language, Text};
use crate::{app::App, ui, words};

pub fn view(app: &App) -> Html {
    let sections = vec![
        ui::part(Text::SettingsGame, terms(app)),
        ui::part(Text::SettingsSound, sound(app)),
        ui::part(Text::SettingsLook, look(app)),
        data::view(app),
    ];
    ui::modal_of_kind(app, "settings", Text::Settings.get(), None, ui::all(sections))
}

/// On the board these begin a new game. Elsewhere the title screen has all but the rule.
fn terms(app: &App) -> Vec<Html> {
    let (settings, is_playing) = (app.saved.settings, app.screen == Screen::Play);
    let setup = if is_playing { app.current().setup(settings.setup) } else { settings.setup };
    let choice = |legend, labels: &[Text], chosen, change: fn(&mut Setup, usize)| {
        let choose = app.callback(move |index| {
            let mut setup = setup;
            change(&mut setup, index);
            if is_playing { Action::Start(setup) } else { Action::Configure(Settings { setup, ..settings }) }
        });
        ui::options("choice", legend, labels.iter().map(|&label| label.into()).collect(), chosen, choose)
    };
    let (mut mode, mut solo) = (Html::default(), Vec::new());
    if is_playing {
        mode = choice(
            Text::SettingMode,
            &[Text::ModeComputer, Text::ModeFriend],
            setup.with_friend.into(),
            |setup, index| {
                setup.with_friend = index == 1;
            },
        );
    }
    if is_playing && !setup.with_friend {
        solo.push(choice(
            Text::SettingSide,
            &[Text::Goats, Text::Tigers],
            (setup.side == Side::Tigers).into(),
            |setup, index| {
                setup.side = [Side::Goats, Side::Tigers][index];
            },
        ));
        solo.push(choice(Text::SettingLevel, &LEVELS.map(words::level), setup.level as usize, |setup, index| {
            setup.level = LEVELS[index];
        }));
    }
    let rules = [Text::RepetitionDraw, Text::RepetitionForbid];
    let rule = choice(Text::SettingRepetition, &rules, setup.repetition as usize, |setup, index| {
        setup.repetition = [Repetition::Draw, Repetition::Forbid][index];
    });
    let note = if is_playing { Text::TermsStartGame } else { Text::TermsForNextGame };
    vec![mode, ui::all(solo), rule, ui::text("p", "muted", note.get())]
}

fn sound(app: &App) -> Vec<Html> {
    let settings = app.saved.settings;
    let switch = |label, is_on, flipped| ui::switch(label, is_on, app.callback(move |_| Action::Configure(flipped)));
    let oninput = app.callback(move |event: InputEvent| {
        let volume = event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(settings.volume);
        Action::Configure(Settings { volume, ..settings })
    });
    let slider =
        html! { <input type="range" min="0" max="100" step="5" value={settings.volume.to_string()} {oninput} /> };
    vec![
        switch(Text::SettingEffects, settings.effects, Settings { effects: !settings.effects, ..settings }),
        switch(Text::SettingMusic, settings.music, Settings { music: !settings.music, ..settings }),
        ui::element("label", "field", vec![ui::text("span", "", Text::SettingVolume.get()), slider]),
    ]
}

fn look(app: &App) -> Vec<Html> {
    let settings = app.saved.settings;
    let swatch = |theme: Theme| {
        let name = [Text::ThemeBrass, Text::ThemeStone, Text::ThemePaper, Text::ThemeContrast][theme as usize];
        html! { <><span class="swatch" data-theme={theme.name()}>{ ui::symbol("", "#swatch") }</span>{ name }</> }
    };
    let name = |language: Language| html! { <span lang={language.tag()}>{ language.own_name() }</span> };
    let choose_theme =
        app.callback(move |index: usize| Action::Configure(Settings { theme: Theme::ALL[index], ..settings }));
    let choose_language =
        app.callback(move |index: usize| Action::Configure(Settings { language: Language::ALL[index], ..settings }));
    vec![
        ui::options(
            "choice themes",
            Text::SettingTheme,
            Theme::ALL.map(swatch).into(),
            settings.theme as usize,
            choose_theme,
        ),
        ui::options(
            "choice",
            Text::SettingLanguage,
            Language::ALL.map(name).into(),
            settings.language as usize,
            choose_language,
        ),
    ]
}
