//! The club's screens. Every other screen of its page is the game's own.

mod desk;
mod entry;
mod member;
mod paper;
mod parts;
mod people;
mod projector;
mod room;
mod round;
mod standings;
mod tournament;

use baghchal_app::screens::Screen;
use baghchal_club_app::Dialog;
use baghchal_club_app::place::Place;
use yew::prelude::*;

use super::screens::{dialog, frame, screen};
use crate::club_page::ClubPage;

pub fn club_screens(page: &ClubPage) -> Html {
    let game = &page.game;
    let screen = match (Place::shown(game), &game.screen) {
        (Some(Place::Projector), _) => html! { <projector::Projector page={page.clone()} /> },
        (Some(Place::Paper(paper)), _) => {
            html! { <key="paper">{ paper::paper_screen(page, &paper) }</> }
        }
        (Some(Place::Room(_)), _) => html! { <key="member">{ member::member_screen(page) }</> },
        (None, Screen::Home(_) | Screen::Club(_)) => html! { <key="desk">{ desk::desk(page) }</> },
        (None, _) => screen(game),
    };
    let dialog = match &page.dialog {
        None => dialog(game),
        Some(Dialog::Namesakes(question)) => {
            html! { <key="namesakes">{ entry::namesakes(page, question) }</> }
        }
        Some(Dialog::People) => html! { <key="people">{ people::people(page) }</> },
        Some(Dialog::Person(id)) => html! { <key="person">{ people::person(page, *id) }</> },
        Some(Dialog::Tournament) => html! { <key="tournament">{ tournament::dialog(page) }</> },
    };
    frame(game, screen, dialog)
}
