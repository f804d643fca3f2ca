//! The status line of the lesson, the puzzles, the analysis board and the editor.

use yew::prelude::*;

use crate::page::Page;
use crate::text::learning::{Mood, Remark};
use crate::text::{self, Text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Page,
    /// Says where the player is.
    #[prop_or_default]
    pub heading: Html,
    /// The most prominent text on the screen. Nothing takes its place until it is done.
    #[prop_or_default]
    pub task: Option<Remark>,
    /// Gives way to a refusal for as long as that stands.
    #[prop_or_default]
    pub feedback: Option<Remark>,
}

#[component]
pub fn Coach(Props { page, heading, task, feedback }: &Props) -> Html {
    html! {
        <div class="coach">
            { heading.clone() }
            if let Some(task) = task {
                <p class={classes!("task", mood_class(task.mood))}>{ &task.words }</p>
            }
            if let Some(objection) = page.screen.objection() {
                <p class="note refusal">{ text::objection(objection) }</p>
            } else if let Some(feedback) = feedback {
                <p class={classes!("note", mood_class(feedback.mood))}>{ &feedback.words }</p>
            }
        </div>
    }
}

pub fn mood_class(mood: Mood) -> Option<&'static str> {
    match mood {
        Mood::Plain => None,
        Mood::Right => Some("right"),
        Mood::Wrong => Some("wrong"),
    }
}

/// How much of something is done.
pub fn meter(label: &str, done: usize, total: usize) -> Html {
    html! { <progress class="meter" aria-label={label.to_owned()} value={done.to_string()} max={total.to_string()} /> }
}

/// One entry of a list of facts.
pub fn fact(name: Text, value: Html) -> Html {
    html! { <div><dt>{ name }</dt><dd>{ value }</dd></div> }
}
