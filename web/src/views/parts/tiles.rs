//! Buttons that lead somewhere, and say what is there.

use baghchal::Position;
use baghchal_app::learning::daily_token;
use baghchal_app::navigation::{PuzzleChoice, Route};
use baghchal_app::screens::lesson::EXERCISES;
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

/// The first step of the lesson that has not been passed.
pub fn next_in_lesson(page: &Page) -> Option<usize> {
    EXERCISES.iter().position(|exercise| !page.saved().is_done(&exercise.token()))
}

pub fn daily_tile(page: &Page, onclick: Callback<MouseEvent>) -> Html {
    let today = page.context.now.day();
    let puzzle = page.context.puzzle_of_the_day();
    let is_solved = page.saved().is_done(&daily_token(today));
    let state =
        if is_solved { Some(Text::PuzzleDone) } else { puzzle.map(|puzzle| puzzles::aim(puzzle)) };
    let mut about = Vec::from_iter(state.map(|state| state.to_string()));
    about.extend(puzzles::streak(page.saved().streak(today)));
    let picture =
        html! { <Diagram position={puzzle.map_or(Position::START, |puzzle| puzzle.start)} /> };
    tile("tile daily", picture, Text::PuzzleOfTheDay.get(), Some(about.join(" · ")), onclick)
}

pub fn puzzles_tile(page: &Page) -> Html {
    let due = page.saved().due(page.context.now.day()).count();
    let about = (due > 0).then(|| Text::PuzzlesDue.count(due));
    tile(
        "tile",
        icon("puzzle"),
        Text::MenuPuzzles.get(),
        about,
        page.go(Route::Puzzles(PuzzleChoice::Next, None)),
    )
}
