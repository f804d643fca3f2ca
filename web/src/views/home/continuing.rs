//! The latest unfinished games.

use baghchal_app::games::{Match, Seat};
use baghchal_app::route::{Dialog, Route};
use yew::prelude::*;

use crate::board::Diagram;
use crate::page::{Page, PageProps};
use crate::text::{Text, game};

const SHOWN: usize = 3;

#[component]
pub fn GamesToContinue(PageProps { page }: &PageProps) -> Html {
    let games = page.saved().unfinished();
    html! {
        if !games.is_empty() {
            <section class="continue">
                <div class="section-head">
                    <h2>{ Text::Continue }</h2>
                    if games.len() > SHOWN {
                        <button type="button" class="button quiet" onclick={page.open(Dialog::Games)}>
                            { Text::AllUnfinished.count(games.len()) }
                        </button>
                    }
                </div>
                <div class={if games.len() == 1 { "games one" } else { "games" }}>
                    for game in games.iter().take(SHOWN) {
                        { tile(page, game) }
                    }
                </div>
            </section>
        }
    }
}

fn tile(page: &Page, game: &Match) -> Html {
    let position = game.game().position();
    let progress = match (game.seats.friend(), game.to_move()) {
        (Some(_), Some(Seat::Here)) => Text::YourMove.to_string(),
        (Some(_), _) => Text::FriendsMove.to_string(),
        (None, _) => game::length(game.played().len()),
    };
    html! {
        <button key={game.id} type="button" class="tile" data-position={position.to_string()} onclick={page.go(Route::Play(game.id))}>
            <Diagram {position} />
            <span class="name">
                <span class="hidden">{ Text::Continue }</span>
                <b>{ game::mode(game) }</b>
                <span class="muted">{ progress }</span>
            </span>
        </button>
    }
}
