//! A game, a study or a position as a link, a record or a picture, for the share sheet, the clipboard or a file.

use baghchal_app::Message;
use baghchal_app::effect::{Export, Way};
use baghchal_app::games::Match;
use baghchal_app::notice::Copyable;
use baghchal_app::screens::{Screen, play};
use yew::prelude::*;

use crate::dom;
use crate::effects::has_share_sheet;
use crate::page::{Page, PageProps};
use crate::text::{Text, game, numeric_date};
use crate::views::parts::Modal;

#[component]
pub fn Share(PageProps { page }: &PageProps) -> Html {
    // Without the query, where other programs put their tracking.
    let here = dom::window().location().href().unwrap_or_default();
    let site = here.split(['?', '#']).next().unwrap_or_default();
    if let Screen::Puzzles(screen) = &page.screen {
        let link = format!("{site}{}", screen.link().unwrap_or_default());
        return html! {
            <Modal page={page.clone()} title={Text::Share} class="share">{ parcel(page, Text::SharePuzzle, Copyable::Link, link) }</Modal>
        };
    }
    let Some(position) = page.screen.position_link() else { return Html::default() };
    let game = page.screen.game();
    let (name, record) = match (&page.screen, game) {
        (Screen::Analysis(screen), _) if screen.is_kept || game.is_none() => {
            (Text::ShareStudy, screen.study.record().into())
        }
        (_, game) => (
            Text::ShareRecord,
            game.map(|game| game.record(Some(numeric_date(game.changed_at))).to_string()).unwrap_or_default(),
        ),
    };
    html! {
        <Modal page={page.clone()} title={if game.is_some() { Text::ShareTitle } else { Text::Share }} class="share">
            if let Some(game) = game {
                { parcel(page, Text::ShareGame, Copyable::Link, format!("{site}{}", game.link())) }
                if matches!(page.screen, Screen::Play(_)) && game.seats.computer().is_none() && !game.is_over() {
                    { by_link(page, game) }
                }
            }
            { parcel(page, Text::SharePosition, Copyable::Link, format!("{site}{position}")) }
            { parcel(page, Text::SharePicture, Copyable::Picture, position.link.game.position().to_string()) }
            { parcel(page, name, Copyable::Record, record + "\n") }
        </Modal>
    }
}

/// Turns a game on one screen into a game by link, and back.
fn by_link(page: &Page, game: &Match) -> Html {
    let (words, label, friend) = match game.seats.friend() {
        Some(side) => (game::by_side(side, Text::ShareToGoats, Text::ShareToTigers), Text::ShareBothHere, None),
        None => (Text::ShareByPost, Text::SharePlayByLink, Some(game.game().position().turn())),
    };
    html! {
        <div class="by-link">
            <p class="muted">{ words }</p>
            <button type="button" class="button" onclick={page.on(Message::Play(play::Message::SetFriend(friend)))}>{ label }</button>
        </div>
    }
}

fn parcel(page: &Page, name: Text, what: Copyable, text: String) -> Html {
    let mut ways = Vec::new();
    ways.extend(has_share_sheet().then_some((Way::ShareSheet, Text::ShareSend)));
    ways.extend((what != Copyable::Picture).then_some((Way::Clipboard, Text::ShareCopy)));
    ways.extend((what != Copyable::Link).then_some((Way::File, Text::ShareDownload)));
    html! {
        <section class="parcel">
            <h3>{ name }</h3>
            <div class="row">
                for (index, (way, verb)) in ways.into_iter().enumerate() {
                    <button type="button" class={if index == 0 && name == Text::ShareGame { "button primary" } else { "button" }}
                        onclick={page.on(Message::Export(Export { what, text: text.clone(), way }))}>
                        { verb }<span class="hidden">{ format!(": {name}") }</span>
                    </button>
                }
            </div>
            if what == Copyable::Link {
                <input class="code" readonly=true value={text} aria-label={name} />
            } else if what == Copyable::Record {
                <textarea class="code" readonly=true rows="6" value={text} aria-label={name} />
            }
        </section>
    }
}
