//! The course's screen.

use baghchal_app::Message;
use baghchal_app::route::Route;
use baghchal_app::screens::course::{self, Course};
use baghchal_app::syllabus::{Exercise, Syllabus};
use yew::prelude::*;

use super::parts::{Stage, Tool, brief, button, solving_tools, step};
use crate::page::Page;
use crate::text::{self, Text, ladder, puzzles};

pub fn course_screen(page: &Page, screen: &Course) -> Html {
    let on = |message: course::Message| page.on(Message::Course(message));
    let exercise = screen.exercise();
    let is_done = exercise.is_some_and(|exercise| page.saved().is_done(&exercise.token()));
    let status = brief(page, puzzles::of_exercise(screen, &page.context), is_done);
    let tools = html! {
        if let Some(exercise) = exercise {
            if let Some(rung) = exercise.against {
                { button(if is_done { "button onward" } else { "button primary onward" },
                    &Text::PlayAgainst.with(&[&ladder::name(rung)]), on(course::Message::Play)) }
            } else {
                { solving_tools(page, &screen.solving) }
            }
            <Tool icon="next" label={Text::LearnNext} onclick={on(course::Message::Next)}
                primary={screen.solving.is_over() || (is_done && exercise.against.is_some())} />
        } else if page.context.syllabus.has_failed() {
            { button("button primary", Text::LearnTryAgain.get(), on(course::Message::Reload)) }
        }
    };
    html! {
        <Stage page={page.clone()} title={Text::Course} class="coached course" {status} {tools}>
            if let Some((syllabus, exercise)) = page.context.syllabus.get().zip(exercise) {
                { chapter(page, syllabus, exercise) }
                { button("button", Text::PuzzlesProgress.get(), page.go(Route::Progress)) }
            }
        </Stage>
    }
}

fn chapter(page: &Page, syllabus: &Syllabus, current: &Exercise) -> Html {
    html! {
        <section class="box chapter">
            <h2>{ puzzles::theme(current.chapter) }</h2>
            <p class="small muted">{ syllabus.text(&format!("{}.about", current.chapter.name()), text::language()) }</p>
            <ol class="syllabus">
                for (index, exercise) in syllabus.chapter(current.chapter).into_iter().enumerate() {
                    <li aria-current={(exercise.id == current.id).then_some("step")}>
                        <button type="button" class="button quiet"
                            onclick={page.on(Message::Course(course::Message::Choose(exercise.id.clone())))}>
                            { step(index + 1, page.saved().is_done(&exercise.token())) }
                            { if exercise.against.is_some() { Text::CourseGame } else { Text::CourseExercise } }
                        </button>
                    </li>
                }
            </ol>
        </section>
    }
}
