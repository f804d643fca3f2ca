//! The ways to learn: the first lesson, the puzzle of the day, and all the puzzles.

use baghchal::Position;
use baghchal_app::route::{PuzzleChoice, Route};
use baghchal_app::screens::lesson::{self, EXERCISES};
use yew::prelude::*;

use crate::board::Diagram;
use crate::page::PageProps;
use crate::text::{Text, learning};
use crate::views::parts::icon;

#[component]
pub fn Learning(PageProps { page }: &PageProps) -> Html {
    let (saved, catalogue) = (page.saved(), &page.context.catalogue);
    let is_newcomer = !saved.is_done(lesson::OPENED) && saved.games().next().is_none();
    let next_step = EXERCISES.iter().position(|exercise| !saved.is_done(&exercise.token()));
    let daily = catalogue.of_the_day(page.context.now.day()).map(|index| &catalogue.puzzles()[index]);
    let about_daily =
        daily.map(|puzzle| if saved.is_done(&puzzle.token()) { Text::PuzzleDone } else { learning::aim(puzzle) });
    html! {
        <section class="learning">
            <button type="button" class={if is_newcomer { "tile invited" } else { "tile" }}
                onclick={page.go(Route::Lesson(next_step.unwrap_or(0)))}>
                { icon("lesson") }
                <span class="name">
                    <b>{ Text::MenuLesson }</b>
                    if is_newcomer {
                        <span class="muted">{ Text::LessonOffer }</span>
                    }
                </span>
            </button>
            <button type="button" class="tile daily" onclick={page.go(Route::Puzzles(PuzzleChoice::OfTheDay))}>
                <Diagram position={daily.map_or(Position::START, |puzzle| puzzle.start)} />
                <span class="name">
                    <b>{ Text::PuzzleOfTheDay }</b>
                    <span class="muted">{ about_daily.map_or("\u{a0}", Text::get) }</span>
                </span>
            </button>
            <button type="button" class="tile" onclick={page.go(Route::Puzzles(PuzzleChoice::FirstUnsolved))}>
                { icon("puzzle") }
                <span class="name"><b>{ Text::MenuPuzzles }</b></span>
            </button>
        </section>
    }
}
