//! The live games, and the latest unfinished ones.

use baghchal::Position;
use baghchal_app::games::{Match, Seat};
use baghchal_app::live::Followed;
use baghchal_app::route::{Dialog, LiveChoice, Route};
use yew::prelude::*;

use crate::board::Diagram;
use crate::page::{Page, PageProps};
use crate::text::{Text, game, live};

const SHOWN: usize = 3;

#[component]
pub fn GamesToContinue(PageProps { page }: &PageProps) -> Html {
    let games = page.saved().unfinished();
    let tiles: Vec<Html> = page
        .context
        .lives
        .listed()
        .map(|followed| live_tile(page, followed))
        .chain(games.iter().take(SHOWN).map(|game| stored_tile(page, game)))
        .collect();
    html! {
        if !tiles.is_empty() {
            <section class="continue">
                <div class="section-head">
                    <h2>{ Text::Continue }</h2>
                    if games.len() > SHOWN {
                        <button type="button" class="button quiet" onclick={page.open(Dialog::Games)}>
                            { Text::AllUnfinished.count(games.len()) }
                        </button>
                    }
                </div>
                <div class={if tiles.len() == 1 { "games one" } else { "games" }}>{ for tiles }</div>
            </section>
        }
    }
}

fn stored_tile(page: &Page, game: &Match) -> Html {
    let progress = match (game.seats.friend(), game.to_move()) {
        (Some(_), Some(Seat::Here)) => Text::YourMove.to_string(),
        (Some(_), _) => Text::FriendsMove.to_string(),
        (None, _) => game::length(game.played().len()),
    };
    tile(game.id, "tile", Some(game), progress, page.go(Route::Play(game.id)))
}

fn live_tile(page: &Page, followed: &Followed) -> Html {
    let (id, class) = (followed.report.id, if followed.wants_player() { "tile wanted" } else { "tile" });
    let open = page.go(Route::Live(LiveChoice::Saved(id)));
    tile(id, class, followed.game().map(|game| &**game), live::in_brief(followed).to_string(), open)
}

/// A live game has none until the friend has joined.
fn tile(id: u64, class: &'static str, game: Option<&Match>, progress: String, onclick: Callback<MouseEvent>) -> Html {
    let position = game.map_or(Position::START, |game| game.game().position());
    html! {
        <button key={id} type="button" {class} data-position={position.to_string()} {onclick}>
            <Diagram {position} />
            <span class="name">
                <span class="hidden">{ Text::Continue }</span>
                <b>{ game.map_or_else(|| Text::LiveGame.to_string(), game::mode) }</b>
                <span class="muted">{ progress }</span>
            </span>
        </button>
    }
}
