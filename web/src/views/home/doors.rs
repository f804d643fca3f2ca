//! What stands beside Play: a friend, learning, and the puzzle of the day.

use baghchal_app::learning::daily_token;
use baghchal_app::navigation::{PuzzleChoice, Route};
use baghchal_app::screens::lesson;
use yew::prelude::*;

use crate::page::Page;
use crate::text::{Text, puzzles};
use crate::views::parts::{daily_icon, icon, tile};

pub fn doors(page: &Page) -> Html {
    let saved = page.saved();
    let today = page.context.now.day();
    let due = saved.due(today).count() + saved.plans_due(today);
    let to_learn = if due > 0 {
        Some(Text::PuzzlesDue.count(due))
    } else if saved.is_newcomer() && !saved.is_done(lesson::OPENED) {
        Some(Text::LearnOffer.to_string())
    } else {
        None
    };
    let mut feats = Vec::new();
    if saved.is_done(&daily_token(today)) {
        feats.push(Text::PuzzleDone.to_string());
    }
    feats.extend(puzzles::streak(saved.streak(today)));
    let feats = if feats.is_empty() { None } else { Some(feats.join(" · ")) };
    let daily = page.go(Route::Puzzles(PuzzleChoice::OfTheDay, None));
    html! {
        <nav class="doors">
            { tile("tile", icon("friend"), Text::AFriend.get(), None, page.go(Route::Friend)) }
            { tile("tile", icon("lesson"), Text::Learn.get(), to_learn, page.go(Route::Learn)) }
            { tile("tile", daily_icon(page), Text::PuzzleOfTheDay.get(), feats, daily) }
        </nav>
    }
}
