use baghchal_app::Message;
use baghchal_app::learning::daily_token;
use baghchal_app::navigation::{PuzzleChoice, Route};
use yew::prelude::*;

use super::{course, ladder, rating};
use crate::page::Page;
use crate::text::{self, Text};
use crate::views::parts::{
    IconButton, NoticeBar, daily_tile, icon, next_in_lesson, puzzles_tile, tile,
};

pub fn progress_screen(page: &Page) -> Html {
    html! {
        <div class="columns progress">
            <header class="bar">
                <IconButton icon="back" label={Text::Back} onclick={page.on(Message::Leave)} />
                <h1 tabindex="-1">{ Text::PuzzlesProgress }</h1>
            </header>
            <NoticeBar page={page.clone()} />
            <div class="stack">
                { what_next(page) }
                { rating::ratings(page) }
            </div>
            { ladder::ladder(page) }
            { course::chapters(page) }
        </div>
    }
}

fn what_next(page: &Page) -> Html {
    let saved = page.saved();
    let today = page.context.now.day();
    let rung = saved.next_rung();
    let exercise =
        page.context.library.course.get().and_then(|syllabus| saved.next_exercise(syllabus));
    // Whoever has won a game knows the rules.
    let lesson = if rung.number() == 1 { next_in_lesson(page) } else { None };
    html! {
        <section class="box stack next">
            <h2>{ Text::ProgressNext }</h2>
            if let Some(index) = lesson {
                { tile("tile", icon("lesson"), Text::MenuLesson.get(), None, page.go(Route::Lesson(index))) }
            }
            if saved.due(today).next().is_some() {
                { puzzles_tile(page) }
            }
            { tile("tile", icon("peak"), &Text::PlayAgainst.with(&[&text::ladder::name(rung)]), Some(text::ladder::step(rung)),
                ladder::challenge(page, rung)) }
            if let Some(exercise) = exercise {
                { tile("tile", icon("course"), Text::Course.get(), Some(text::puzzles::theme(exercise.chapter).to_string()),
                    page.go(Route::Course(None))) }
            }
            if !saved.is_done(&daily_token(today)) {
                { daily_tile(page, page.go(Route::Puzzles(PuzzleChoice::OfTheDay, None))) }
            }
        </section>
    }
}
