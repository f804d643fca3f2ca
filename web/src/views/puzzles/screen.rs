use baghchal_app::navigation::Dialog;
use baghchal_app::screens::puzzles::{self, Puzzles};
use yew::prelude::*;

use crate::page::Page;
use crate::text::{self, Text, ladder, number};
use crate::views::parts::{Stage, Tool, brief, button, daily_tile, fact, solving_tools};

pub fn puzzles_screen(page: &Page, screen: &Puzzles) -> Html {
    let on = |message: puzzles::Message| page.on(message.into());
    let solving = &screen.solving;
    let is_done =
        solving.puzzle.as_ref().is_some_and(|puzzle| page.saved().is_done(&puzzle.token()));
    let status = brief(page, text::puzzles::of_puzzle(screen, &page.context), is_done);
    let tools = html! {
        if solving.puzzle.is_some() {
            { solving_tools(page, solving) }
            <Tool icon="games" label={Text::PuzzleThemes} onclick={page.open(Dialog::Themes)} />
            <Tool icon="share" label={Text::Share} enabled={screen.link().is_some()} onclick={page.open(Dialog::Share)} />
            <Tool icon="next" label={Text::LearnNext} primary={solving.is_over()} onclick={on(puzzles::Message::Next)} />
        } else if screen.has_failed(&page.context) {
            { button("button primary", Text::LearnTryAgain.get(), on(puzzles::Message::Reload)) }
        }
    };
    let rating = &page.saved().ratings().puzzles;
    let rating = if screen.is_rated { ladder::changed(rating) } else { number(rating.value()) };
    html! {
        <Stage page={page.clone()} title={Text::MenuPuzzles} class="coached puzzles" {status} {tools}>
            if solving.puzzle.is_some() {
                <dl class="box facts">
                    { fact(Text::PuzzleRating, rating.into()) }
                    { fact(Text::PuzzleDone, number(page.saved().puzzles_solved()).into()) }
                </dl>
                { button("button", Text::AnalysePosition.get(), on(puzzles::Message::Analyse)) }
                { daily_tile(page, on(puzzles::Message::OfTheDay)) }
            }
        </Stage>
    }
}
