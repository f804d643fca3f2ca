//! The first lesson's screen.

use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::games::{Seat, Seats};
use baghchal_app::screens::Screen;
use baghchal_app::screens::lesson::{self, EXERCISES, Progress};
use yew::prelude::*;

use super::parts::{Coach, Stage, icon, step};
use crate::page::PageProps;
use crate::text::{Text, learning};

#[component]
pub fn LessonScreen(PageProps { page }: &PageProps) -> Html {
    let Screen::Lesson(lesson) = &page.screen else { return Html::default() };
    let choose = |index: usize| page.on(lesson::Message::Choose(index).into());
    let (onward, label) = if lesson.index + 1 < EXERCISES.len() {
        (choose(lesson.index + 1), Text::LearnNext)
    } else {
        (
            page.on(Message::Start(Seats::against(
                Side::Goats,
                Seat::Computer(page.saved().next_rung()),
            ))),
            Text::LessonPlay,
        )
    };
    let has_passed = lesson.progress == Progress::Passed;
    let status = html! {
        <Coach page={page.clone()} heading={html! { <h2>{ learning::lesson_heading(lesson) }</h2> }}
            task={learning::lesson_task(lesson)} feedback={learning::lesson_feedback(lesson)} />
    };
    let tools = html! {
        <>
            <button type="button" class="button quiet" onclick={page.on(Message::Leave)}>{ Text::LessonSkip }</button>
            <button type="button" class={if has_passed { "button primary onward" } else { "button onward" }}
                aria-disabled={(!has_passed).then_some("true")} onclick={has_passed.then_some(onward)}>
                { label }{ icon("next") }
            </button>
        </>
    };
    html! {
        <Stage page={page.clone()} title={Text::MenuLesson} class="coached" {status} {tools}>
            <ol class="box syllabus">
                for (index, exercise) in EXERCISES.iter().enumerate() {
                    <li aria-current={(index == lesson.index).then_some("step")}>
                        <button type="button" class="button quiet" onclick={choose(index)}>
                            { step(index + 1, page.saved().is_done(&exercise.token())) }
                            { learning::topic(exercise.topic).title }
                        </button>
                    </li>
                }
            </ol>
        </Stage>
    }
}
