//! The ways to learn: the first lesson, the course, the puzzles, and the player's progress.

use baghchal_app::navigation::{PuzzleChoice, Route};
use baghchal_app::screens::lesson;
use yew::prelude::*;

use crate::page::Page;
use crate::text::Text;
use crate::views::parts::{daily_tile, icon, next_in_lesson, puzzles_tile, tile};

pub fn learning(page: &Page) -> Html {
    let saved = page.saved();
    let is_newcomer = !saved.is_done(lesson::OPENED) && saved.games().next().is_none();
    let rating = (saved.ratings().games.results() > 0)
        .then(|| Text::RatingIs.count(saved.ratings().games.value()));
    html! {
        <section class="learning">
            if let Some(index) = next_in_lesson(page) {
                { tile(if is_newcomer { "tile wide invited" } else { "tile wide" }, icon("lesson"), Text::MenuLesson.get(),
                    is_newcomer.then(|| Text::LessonOffer.to_string()), page.go(Route::Lesson(index))) }
            }
            { tile("tile", icon("course"), Text::Course.get(), None, page.go(Route::Course(None))) }
            { puzzles_tile(page) }
            { daily_tile(page, page.go(Route::Puzzles(PuzzleChoice::OfTheDay, None))) }
            { tile("tile", icon("peak"), Text::PuzzlesProgress.get(), rating, page.go(Route::Progress)) }
        </section>
    }
}
