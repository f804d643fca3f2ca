//! The live games, and the latest unfinished ones.

use std::rc::Rc;

use baghchal::Position;
use baghchal_app::games::{Match, Seat};
use baghchal_app::live::LiveGame;
use baghchal_app::navigation::{Dialog, LiveChoice, Route};
use yew::prelude::*;

use crate::board::Diagram;
use crate::page::{Page, PageProps};
use crate::text::{Text, game, live};

const SHOWN: usize = 3;

#[component]
pub fn GamesToContinue(PageProps { page }: &PageProps) -> Html {
    let games = stored_games(page);
    let mut tiles: Vec<Html> =
        live_games(page).into_iter().map(|followed| live_tile(page, followed)).collect();
    tiles.extend(games.iter().take(SHOWN).map(|game| stored_tile(page, game)));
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

/// Endgames are listed only under Your games, so that practice pushes no real game out of sight.
pub fn stored_games(page: &Page) -> Vec<Rc<Match>> {
    let mut games = page.saved().unfinished();
    games.retain(|game| !game.is_endgame());
    games
}

/// Those that are put aside are listed only under Your games.
pub fn live_games(page: &Page) -> Vec<&LiveGame> {
    let mut games = page.context.live_games.listed();
    games.retain(|game| !game.is_aside(page.saved()));
    games
}

fn stored_tile(page: &Page, game: &Match) -> Html {
    let progress = match (game.seats.friend(), game.to_move()) {
        (Some(_), Some(Seat::Here)) => Text::YourMove.to_string(),
        (Some(_), _) => Text::FriendsMove.to_string(),
        (None, _) => game::length(game.played().len()),
    };
    tile(game.id, "tile", Some(game), progress, page.go(Route::Play(game.id)))
}

pub fn live_tile(page: &Page, followed: &LiveGame) -> Html {
    let id = followed.report.id;
    let class = if followed.wants_player() { "tile wanted" } else { "tile" };
    let open = page.go(Route::Live(LiveChoice::Saved(id)));
    tile(
        id,
        class,
        followed.game().map(|game| &**game),
        live::in_brief(followed, page.saved()),
        open,
    )
}

/// A live game has none until the friend has joined.
fn tile(
    id: u64,
    class: &'static str,
    game: Option<&Match>,
    progress: String,
    onclick: Callback<MouseEvent>,
) -> Html {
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
