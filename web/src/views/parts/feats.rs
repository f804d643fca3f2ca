//! What the player has achieved with the puzzles.

use yew::prelude::*;

use super::pictures::icon;
use crate::page::Page;
use crate::text::{Text, number};

/// `rating` is the puzzle rating, where that is news.
pub fn feats(page: &Page, rating: Option<String>) -> Html {
    let streak = page.saved().streak(page.context.now.day());
    html! {
        <ul class="feats">
            if streak > 0 {
                { feat("flame", number(streak), Text::FeatStreak) }
            }
            { feat("result", number(page.saved().puzzles_solved()), Text::PuzzleDone) }
            if let Some(rating) = rating {
                { feat("up", rating, Text::Rating) }
            }
        </ul>
    }
}

fn feat(picture: &str, value: String, name: Text) -> Html {
    html! { <li>{ icon(picture) }<b>{ value }</b><span>{ name }</span></li> }
}
