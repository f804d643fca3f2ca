//! The course's screen.

use baghchal_app::learning::{Exercise, Syllabus};
use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::screens::course::{self, Course};
use yew::prelude::*;

use super::parts::{Stage, Tool, brief, button, solving_tools, step};
use crate::page::Page;
use crate::text::{Text, opponents, puzzles};

pub fn course_screen(page: &Page, screen: &Course) -> Html {
    let on = |message: course::Message| page.on(message.into());
    let exercise = screen.exercise();
    let is_done = exercise.is_some_and(|exercise| page.saved().is_done(&exercise.token()));
    let status = brief(page, puzzles::of_exercise(screen, &page.context), is_done);
    let tools = html! {
        if let Some(exercise) = exercise {
            if let Some(rung) = exercise.against {
                { button(if is_done { "button onward" } else { "button primary onward" },
                    &way_in(page, exercise).with(&[&opponents::title(rung)]), on(course::Message::Play)) }
            } else {
                { solving_tools(page, &screen.solving) }
            }
            <Tool icon="share" label={Text::Share} onclick={page.open(Dialog::Share)} />
            <Tool icon="next" label={Text::LearnNext} onclick={on(course::Message::Next)}
                primary={screen.solving.is_over() || (is_done && exercise.against.is_some())} />
        } else if page.context.library.course.has_failed() {
            { button("button primary", Text::LearnTryAgain.get(), on(course::Message::Reload)) }
        }
    };
    html! {
        <Stage page={page.clone()} title={Text::Course} class="coached course" {status} {tools}>
            if let Some((syllabus, exercise)) = page.context.library.course.get().zip(exercise) {
                { chapter(page, syllabus, exercise) }
                { button("button", Text::AllChapters.get(), page.go(Route::Learn)) }
            }
        </Stage>
    }
}

/// Names the button that opens a chapter's game.
fn way_in(page: &Page, exercise: &Exercise) -> Text {
    if page.saved().unfinished_trial(exercise).is_some() {
        Text::CourseContinue
    } else {
        Text::PlayAgainst
    }
}

fn chapter(page: &Page, syllabus: &Syllabus, current: &Exercise) -> Html {
    html! {
        <section class="box chapter">
            <h2>{ puzzles::theme(current.chapter) }</h2>
            <p class="small muted">{ syllabus.text(&format!("{}.about", current.chapter.name())) }</p>
            <ol class="syllabus">
                for (index, exercise) in syllabus.chapter(current.chapter).into_iter().enumerate() {
                    <li aria-current={(exercise.id == current.id).then_some("step")}>
                        <button type="button" class="button quiet"
                            onclick={page.on(course::Message::Choose(exercise.id.clone()).into())}>
                            { step(index + 1, page.saved().is_done(&exercise.token())) }
                            { if exercise.against.is_some() { Text::CourseGame } else { Text::CourseExercise } }
                        </button>
                    </li>
                }
            </ol>
        </section>
    }
}
