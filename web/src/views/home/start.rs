//! The way into a game against the computer: the side, Play, and the ten opponents in a row.

use baghchal::Level;
use baghchal_app::Message;
use baghchal_app::games::{PlayerResult, Terms};
use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::storage::Saved;
use baghchal_app::storage::settings::Setting;
use yew::prelude::*;

use crate::page::Page;
use crate::text::{Text, ladder, number, opponents, terms};
use crate::views::parts::{IconButton, challenge, face, icon, side_choice, tile};

pub fn start(page: &Page) -> Html {
    let usual = Terms::usual(page.saved());
    let name = Text::PlayAgainst.with(&[&opponents::name(usual.level)]);
    let choose_side = page.callback(|side| Message::Set(Setting::Side(side)));
    html! {
        <div class="box start">
            <div class="play">
                { tile("tile primary", face(usual.level), &name, Some(terms::in_brief(usual)),
                    challenge(page, usual.level)) }
                <IconButton icon="clock" label={Text::NewGameOptions} onclick={page.open(Dialog::NewGame)} />
            </div>
            { side_choice("side", usual.side, choose_side) }
            <button type="button" class="climb" onclick={page.go(Route::Trail)}>
                <span class="caption">{ Text::Trail }{ icon("next") }</span>
                for level in Level::ALL {
                    { rung(page.saved(), level) }
                }
            </button>
        </div>
    }
}

fn rung(saved: &Saved, level: Level) -> Html {
    let wins = saved.total(level, PlayerResult::Win);
    let standing = if level == saved.next_rung() {
        "rung next"
    } else if level < saved.next_rung() {
        "rung"
    } else {
        "rung ahead"
    };
    html! {
        <span class={standing}>
            { face(level) }
            if let Some(words) = ladder::wins(wins) {
                <b role="img" aria-label={format!("{}: {words}", opponents::name(level))}>{ number(wins) }</b>
            }
            <small aria-hidden="true">{ opponents::landmark(level).map(Text::get) }</small>
        </span>
    }
}
