//! Chooses what to draw.

use baghchal_app::navigation::Dialog;
use baghchal_app::screens::Screen;
use yew::prelude::*;

use super::dialogs::{
    Backup, Games, Import, QuestionDialog, Rules, Settings, Share, more, names, new_game,
};
use super::endgames::endgames_screen;
use super::insights::insights_screen;
use super::live::{greetings, live_screen};
use super::openings::{opening_screen, plans};
use super::parts::unsaved_bar;
use super::puzzles::{puzzles_screen, themes};
use super::{
    analysis::AnalysisScreen, editor::EditorScreen, home::Home, lesson::LessonScreen,
    play::play_screen,
};
use super::{course::course_screen, learn::learn_screen, trail::trail_screen};
use crate::page::{Page, PageProps};

#[component]
pub fn Screens(PageProps { page }: &PageProps) -> Html {
    frame(page, screen(page), dialog(page))
}

/// Under its own key, a screen takes over nothing from the last, such as its focus or its pieces.
pub fn screen(page: &Page) -> Html {
    match &page.screen {
        Screen::Home(_) | Screen::Club(_) => html! { <Home page={page.clone()} /> },
        Screen::Play(screen) => html! { <key="play">{ play_screen(page, screen) }</> },
        Screen::Live(screen) => html! { <key="live">{ live_screen(page, screen) }</> },
        Screen::Lesson(_) => html! { <LessonScreen page={page.clone()} /> },
        Screen::Puzzles(screen) => html! { <key="puzzles">{ puzzles_screen(page, screen) }</> },
        Screen::Course(screen) => html! { <key="course">{ course_screen(page, screen) }</> },
        Screen::Learn(_) => html! { <key="learn">{ learn_screen(page) }</> },
        Screen::Trail(_) => html! { <key="trail">{ trail_screen(page) }</> },
        Screen::Endgames(screen) => html! { <key="endgames">{ endgames_screen(page, screen) }</> },
        Screen::Insights(screen) => html! { <key="insights">{ insights_screen(page, screen) }</> },
        Screen::Opening(screen) => html! { <key="opening">{ opening_screen(page, screen) }</> },
        Screen::Analysis(_) => html! { <AnalysisScreen page={page.clone()} /> },
        Screen::Editor(_) => html! { <EditorScreen page={page.clone()} /> },
    }
}

pub fn dialog(page: &Page) -> Html {
    match page.dialog {
        None | Some(Dialog::Club) => Html::default(),
        Some(Dialog::Settings) => html! { <Settings page={page.clone()} /> },
        Some(Dialog::Rules) => html! { <Rules page={page.clone()} /> },
        Some(Dialog::Games) => html! { <Games page={page.clone()} /> },
        Some(Dialog::Import) => html! { <Import page={page.clone()} /> },
        Some(Dialog::Share) => html! { <Share page={page.clone()} /> },
        Some(Dialog::Backup) => html! { <Backup page={page.clone()} /> },
        Some(Dialog::Themes) => themes(page),
        Some(Dialog::Plans) => plans(page),
        Some(Dialog::Names) => names(page),
        Some(Dialog::Greetings) => greetings(page),
        Some(Dialog::NewGame) => new_game(page),
        Some(Dialog::More) => more(page),
    }
}

pub fn frame(page: &Page, screen: Html, dialog: Html) -> Html {
    html! {
        <>
            <main class={page.context.unsaved.map(|_| "unsaved")}>{ unsaved_bar(page) }<>{ screen }</></main>
            { dialog }
            if page.question.is_some() {
                <QuestionDialog page={page.clone()} />
            }
        </>
    }
}
