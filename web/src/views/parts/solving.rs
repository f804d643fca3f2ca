//! What the puzzles' and the course's screens share.

use baghchal_app::screens::solving::{self, Feedback, Solving};
use yew::prelude::*;

use super::buttons::Tool;
use super::coach::Coach;
use crate::page::Page;
use crate::text::Text;
use crate::text::puzzles::Brief;

pub fn brief(page: &Page, Brief { heading, task, feedback }: Brief, is_done: bool) -> Html {
    let heading = html! {
        if let Some(heading) = heading {
            <h2 class={is_done.then_some("done")}>{ heading }</h2>
        }
    };
    html! { <Coach page={page.clone()} {heading} {task} {feedback} /> }
}

pub fn solving_tools(page: &Page, solving: &Solving) -> Html {
    let on = |message: solving::Message| page.on(message.into());
    html! {
        <>
            <Tool icon="restart" label={Text::PuzzleAgain} enabled={solving.feedback != Feedback::Waiting}
                onclick={on(solving::Message::StartOver)} />
            <Tool icon="hint" label={Text::HintName} enabled={!solving.is_over()} onclick={on(solving::Message::Hint)} />
            <Tool icon="eye" label={Text::PuzzleSolution} enabled={!solving.is_over()} onclick={on(solving::Message::ShowSolution)} />
        </>
    }
}
