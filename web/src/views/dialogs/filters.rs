//! The fields that narrow the list of finished games.

use baghchal_app::Message;
use baghchal_app::dialogs::filter::{Filter, Opponent};
use baghchal_app::dialogs::games;
use baghchal_app::games::PlayerResult;
use baghchal_app::storage::settings::SIDES;
use yew::prelude::*;

use crate::page::Page;
use crate::text::{Text, game, opponents};
use crate::views::parts::select;

const RESULTS: [(PlayerResult, Text); 3] = [
    (PlayerResult::Win, Text::Won),
    (PlayerResult::Draw, Text::Drawn),
    (PlayerResult::Loss, Text::Lost),
];

pub fn filters(page: &Page) -> Html {
    let filter = &page.games.filter;
    let sides = SIDES.map(|side| (side, game::side(side).to_string()));
    let results = RESULTS.map(|(result, name)| (result, name.to_string()));
    let opponents = Filter::opponents(page.saved()).into_iter().map(named);
    html! {
        <div class="filters">
            { select(Text::FilterSide, or_any(sides), &filter.side,
                change(page, |filter, side| filter.side = side)) }
            { select(Text::Opponent, or_any(opponents), &filter.opponent,
                change(page, |filter, opponent| filter.opponent = opponent)) }
            { select(Text::FilterResult, or_any(results), &filter.result,
                change(page, |filter, result| filter.result = result)) }
        </div>
    }
}

fn named(opponent: Opponent) -> (Opponent, String) {
    let name = match &opponent {
        Opponent::Computer(level) => opponents::title(*level),
        Opponent::Named(name) => name.clone(),
        Opponent::Friend => Text::AFriend.to_string(),
    };
    (opponent, name)
}

fn or_any<T>(options: impl IntoIterator<Item = (T, String)>) -> Vec<(Option<T>, String)> {
    let mut all = vec![(None, Text::FilterAny.to_string())];
    all.extend(options.into_iter().map(|(value, name)| (Some(value), name)));
    all
}

fn change<T: 'static>(page: &Page, set: fn(&mut Filter, T)) -> Callback<T> {
    let filter = page.games.filter.clone();
    page.callback(move |value| {
        let mut filter = filter.clone();
        set(&mut filter, value);
        Message::Games(games::Message::Filter(filter))
    })
}
