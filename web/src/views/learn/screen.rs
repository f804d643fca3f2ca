use baghchal_app::navigation::{Dialog, PuzzleChoice, Route};
use baghchal_app::screens::endgames::Endgames;
use yew::prelude::*;

use super::path::path;
use crate::page::Page;
use crate::text::Text;
use crate::views::parts::{NoticeBar, daily_tile, feats, icon, rating, tile, title_bar};

pub fn learn_screen(page: &Page) -> Html {
    let saved = page.saved();
    let today = page.context.now.day();
    let in_words = |due: usize| if due > 0 { Some(Text::PuzzlesDue.count(due)) } else { None };
    let due = in_words(saved.due(today).count());
    let plans_due = in_words(saved.plans_due(today));
    let puzzles = |choice: PuzzleChoice| page.go(Route::Puzzles(choice, None));
    let puzzle_rating = &saved.ratings().puzzles;
    html! {
        <div class="columns learn">
            { title_bar(page, Text::Learn) }
            <NoticeBar page={page.clone()} />
            <section class="box stack practice" aria-label={Text::MenuPuzzles}>
                if saved.puzzles_solved() > 0 {
                    { feats(page, None) }
                }
                <div class="pair">
                    { tile("tile", icon("puzzle"), Text::MenuPuzzles.get(), due, puzzles(PuzzleChoice::Next)) }
                    { daily_tile(page, puzzles(PuzzleChoice::OfTheDay)) }
                    { tile("tile", icon("course"), Text::Openings.get(), plans_due, page.open(Dialog::Plans)) }
                    { tile("tile", icon("result"), Text::Endgames.get(), None, page.go(Route::Endgames(Endgames::FIRST_KIND))) }
                </div>
            </section>
            { path(page) }
            <div class="stack">
                if puzzle_rating.results() > 0 {
                    <section class="box">
                        { rating(Text::PuzzleRating, puzzle_rating, Text::RatingPuzzles, page.context.now) }
                    </section>
                }
                { tile("tile", icon("help"), Text::HowToPlay.get(), None, page.open(Dialog::Rules)) }
            </div>
        </div>
    }
}
