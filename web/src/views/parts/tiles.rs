//! Buttons that lead somewhere, and say what is there.

use baghchal::{Level, Position};
use baghchal_app::Message;
use baghchal_app::games::{Seat, Seats};
use baghchal_app::learning::daily_token;
use yew::prelude::*;

use super::pictures::icon;
use crate::board::Diagram;
use crate::page::Page;
use crate::text::{self, Text, puzzles};

pub fn tile(
    class: &'static str,
    picture: Html,
    name: &str,
    about: Option<String>,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" {class} {onclick}>
            { picture }
            <span class="name">
                <b>{ name }</b>
                if let Some(about) = about {
                    <span class="muted">{ about }</span>
                }
            </span>
        </button>
    }
}

/// A numbered disc in a list of steps, which becomes a tick.
pub fn step(number: usize, is_done: bool) -> Html {
    html! {
        if is_done {
            <span class="step done" role="img" aria-label={Text::Passed}>{ icon("check") }</span>
        } else {
            <span class="step">{ text::number(number) }</span>
        }
    }
}

/// Starts a game against an opponent, on the usual terms.
pub fn challenge(page: &Page, level: Level) -> Callback<MouseEvent> {
    let page = page.clone();
    Callback::from(move |_| {
        // The side may have been changed since this was drawn.
        let side = page.latest().context.saved.settings().side;
        page.send(Message::Start(Seats::against(side, Seat::Computer(level))));
    })
}

/// A flame once today's puzzle is solved.
pub fn daily_icon(page: &Page) -> Html {
    let is_solved = page.saved().is_done(&daily_token(page.context.now.day()));
    icon(if is_solved { "flame" } else { "puzzle" })
}

pub fn daily_tile(page: &Page, onclick: Callback<MouseEvent>) -> Html {
    let today = page.context.now.day();
    let puzzle = page.context.puzzle_of_the_day();
    let is_solved = page.saved().is_done(&daily_token(today));
    let state =
        if is_solved { Some(Text::PuzzleDone) } else { puzzle.map(|puzzle| puzzles::aim(puzzle)) };
    let about = state.map(|state| state.to_string()).unwrap_or_default();
    let picture =
        html! { <Diagram position={puzzle.map_or(Position::START, |puzzle| puzzle.start)} /> };
    tile("tile daily", picture, Text::PuzzleOfTheDay.get(), Some(about), onclick)
}
