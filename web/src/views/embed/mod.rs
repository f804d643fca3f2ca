//! An embedded board, with a few lines of words and a row of buttons.

use std::rc::Rc;

use baghchal_app::board::Step;
use baghchal_app::embed::{Content, Message, Replay};
use baghchal_app::screens::solving::{self, Feedback, Solving};
use yew::prelude::*;

use super::parts::{IconButton, icon, mood_class};
use crate::board::Board;
use crate::effects::announce;
use crate::embed_page::EmbedPage;
use crate::text::{self, Text};

/// A task of more characters is an exercise's, and needs room for a few lines.
const SHORT_TASK: usize = 70;

pub fn embed_screen(page: &EmbedPage) -> Html {
    let embed = page.embed.borrow();
    let (task, note) = text::embed::words(&embed);
    let is_long = task.chars().count() > SHORT_TASK;
    let board = embed.board();
    let counts = board.as_ref().map(|view| text::embed::counts(view.position));
    let state = page.embed.clone();
    html! {
        <main class={classes!("embed", is_long.then_some("worded"))}>
            <h1 class="hidden">{ Text::AppName }</h1>
            if let Some(view) = board {
                <Board view={Rc::new(view)} language={text::language().tag()} latest={move |()| state.borrow().board()}
                    on_input={page.callback(Message::Board)} on_announce={|words: String| announce(&words)} />
            }
            <div class="words">
                <p class={is_long.then_some("long")}>{ task }</p>
                if let Some(note) = note {
                    <p class={mood_class(note.mood)}>{ note.words }</p>
                }
                if let Some(counts) = counts {
                    <p>{ counts.join(" · ") }</p>
                }
            </div>
            <div class="row">
                { match &embed.content {
                    Content::Game(replay) => steps(page, replay),
                    Content::Puzzle(_, solving) if solving.puzzle.is_some() => puzzle_tools(page, solving),
                    _ => Html::default(),
                } }
                <a class="button quiet square" href={format!("./{}", page.link)} target="_blank" rel="noopener"
                    aria-label={Text::EmbedOpen} title={Text::EmbedOpen}>{ icon("outside") }</a>
            </div>
        </main>
    }
}

fn steps(page: &EmbedPage, replay: &Replay) -> Html {
    let on = |step: Step| page.callback(move |_| Message::Step(step));
    let can_go_back = !replay.shown.game.moves().is_empty();
    let can_go_on = replay.followed() < replay.game.moves().len();
    html! {
        <>
            <IconButton icon="first" label={Text::HistoryFirst} enabled={can_go_back} onclick={on(Step::First)} />
            <IconButton icon="previous" label={Text::HistoryPrevious} enabled={can_go_back} repeats=true onclick={on(Step::Previous)} />
            <IconButton icon="next" label={Text::HistoryNext} enabled={can_go_on} repeats=true onclick={on(Step::Next)} />
            <IconButton icon="last" label={Text::EmbedLast} enabled={can_go_on} onclick={on(Step::Last)} />
            <IconButton icon="undo" label={Text::EmbedBackToGame} enabled={replay.is_trying()} onclick={on(Step::To(replay.followed()))} />
        </>
    }
}

fn puzzle_tools(page: &EmbedPage, solving: &Solving) -> Html {
    let on = |message: solving::Message| page.callback(move |_| Message::Solve(message));
    html! {
        <>
            <IconButton icon="restart" label={Text::PuzzleAgain} enabled={solving.feedback != Feedback::Waiting}
                onclick={on(solving::Message::StartOver)} />
            <IconButton icon="eye" label={Text::PuzzleSolution} enabled={!solving.is_over()} onclick={on(solving::Message::ShowSolution)} />
        </>
    }
}
