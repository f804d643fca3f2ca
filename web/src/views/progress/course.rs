//! The course's chapters, and how much of each is done.

use baghchal_app::learning::Theme;
use baghchal_app::navigation::Route;
use yew::prelude::*;

use crate::page::Page;
use crate::text::{Text, number, puzzles};
use crate::views::parts::{next_in_lesson, step};

pub fn chapters(page: &Page) -> Html {
    let lesson = next_in_lesson(page);
    html! {
        <section class="box stack">
            <h2>{ Text::Course }</h2>
            <ol class="syllabus">
                { row(step(0, lesson.is_none()), Text::MenuLesson, None, page.go(Route::Lesson(lesson.unwrap_or(0)))) }
            </ol>
            if page.context.library.course.has_failed() {
                <p class="problem">{ Text::CourseFailed }</p>
            }
            for (heading, themes) in [(Text::AsGoats, &Theme::FOR_GOATS[..]), (Text::AsTigers, &Theme::FOR_TIGERS[..])] {
                <h3>{ heading }</h3>
                <ol class="syllabus">{ for themes.iter().map(|&theme| chapter(page, theme)) }</ol>
            }
        </section>
    }
}

fn chapter(page: &Page, theme: Theme) -> Html {
    let all = page
        .context
        .library
        .course
        .get()
        .map(|syllabus| syllabus.chapter(theme))
        .unwrap_or_default();
    let mut left = all.iter().filter(|exercise| !page.saved().is_done(&exercise.token()));
    let done = all.len() - left.clone().count();
    let first = left.next().or(all.first()).map(|exercise| exercise.id.clone());
    let count = first.as_ref().map(|_| number(format_args!("{done} / {}", all.len())));
    let disc = step(theme as usize + 1, first.is_some() && done == all.len());
    row(disc, puzzles::theme(theme), count, page.go(Route::Course(first)))
}

fn row(disc: Html, name: Text, count: Option<String>, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <li>
            <button type="button" class="button quiet" {onclick}>
                { disc }
                <span class="name">{ name }</span>
                <span class="figures muted">{ count }</span>
            </button>
        </li>
    }
}
