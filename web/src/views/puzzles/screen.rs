use baghchal_app::navigation::Dialog;
use baghchal_app::screens::puzzles::{self, Puzzles};
use baghchal_app::screens::solving::Feedback;
use yew::prelude::*;

use crate::page::Page;
use crate::text::puzzles::Brief;
use crate::text::{self, Text, ladder, number};
use crate::views::parts::{
    Stage, Tool, brief, button, daily_tile, fact, feats, petals, solving_tools,
};

pub fn puzzles_screen(page: &Page, screen: &Puzzles) -> Html {
    let on = |message: puzzles::Message| page.on(message.into());
    let solving = &screen.solving;
    let is_done =
        solving.puzzle.as_ref().is_some_and(|puzzle| page.saved().is_done(&puzzle.token()));
    let is_solved = solving.feedback == Feedback::Solved;
    let words = text::puzzles::of_puzzle(screen, &page.context);
    let status = if is_solved { solved(page, screen, words) } else { brief(page, words, is_done) };
    let tools = html! {
        if solving.puzzle.is_some() {
            { solving_tools(page, solving) }
            <Tool icon="games" label={Text::PuzzleThemes} onclick={page.open(Dialog::Themes)} />
            <Tool icon="share" label={Text::Share} enabled={page.screen.puzzle_link().is_some()} onclick={page.open(Dialog::Share)} />
            <Tool icon="next" label={Text::LearnNext} primary={solving.is_over()} onclick={on(puzzles::Message::Next)} />
        } else if screen.has_failed(&page.context) {
            { button("button primary", Text::LearnTryAgain.get(), on(puzzles::Message::Reload)) }
        }
    };
    let rating = &page.saved().ratings().puzzles;
    let rating = if screen.is_rated { ladder::changed(rating) } else { number(rating.value()) };
    // An exercise's task is a paragraph, for which the course's screen has room.
    let kind = if screen.is_shared && !screen.is_given() { "course" } else { "puzzles" };
    let class = classes!("coached", kind, is_solved.then_some("ended"));
    let overlay = is_solved.then(petals).unwrap_or_default();
    html! {
        <Stage page={page.clone()} title={Text::MenuPuzzles} {class} {overlay} {status} {tools}>
            if solving.puzzle.is_some() {
                if !is_solved {
                    <dl class="box facts">
                        { fact(Text::PuzzleRating, rating.into()) }
                        { fact(Text::PuzzleDone, number(page.saved().puzzles_solved()).into()) }
                    </dl>
                }
                { button("button", Text::AnalysePosition.get(), on(puzzles::Message::Analyse)) }
                { daily_tile(page, on(puzzles::Message::OfTheDay)) }
            }
        </Stage>
    }
}

fn solved(page: &Page, screen: &Puzzles, words: Brief) -> Html {
    let rating = &page.saved().ratings().puzzles;
    let rating = if screen.is_rated { Some(ladder::changed(rating)) } else { None };
    // The words begin by saying so, which the heading does here.
    let why = words.feedback.map(|remark| remark.words).unwrap_or_default();
    let why = why.trim_start_matches(Text::PuzzleSolved.get()).to_owned();
    html! {
        <section class="result won new">
            <div class="verdict">
                <h2>{ Text::PuzzleSolved }</h2>
                <p>{ why }</p>
            </div>
            { feats(page, rating) }
        </section>
    }
}
