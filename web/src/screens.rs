//! Chooses what to draw.

use yew::prelude::*;

use crate::state::{Dialog, Screen};
use crate::{app::App, dialogs, exchange, learn, play, title, ui};

pub fn view(app: &App) -> Html {
    let screen = match &app.screen {
        Screen::Title => title::view(app),
        Screen::Play => play::view(app),
        Screen::Lesson | Screen::Puzzles | Screen::Review(_) => learn::view(app),
    };
    let dialog = app.dialog.map(|dialog| match dialog {
        Dialog::Settings => dialogs::settings(app),
        Dialog::Rules => dialogs::rules(app),
        Dialog::Result => dialogs::result(app),
        Dialog::Games => dialogs::games(app),
        Dialog::Import => exchange::import(app),
        Dialog::Share => exchange::share_current(app),
        Dialog::OfScreen => Html::default(),
    });
    let is_covered = app.dialog.is_some() || app.question.is_some();
    html! {
        <>
            // Without a key, the title's elements would be reused for the board, focus and all.
            <main key={if app.screen == Screen::Title { "title" } else { "stage" }}>
                { if is_covered { Html::default() } else { ui::notice(app) } }
                { screen }
            </main>
            { dialog.unwrap_or_default() }
            { dialogs::question(app) }
        </>
    }
}
