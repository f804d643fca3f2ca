//! A game, a study or a position as a link, a record or a picture, for the share sheet, the clipboard or a file.

use baghchal_app::Message;
use baghchal_app::games::Match;
use baghchal_app::notice::Copyable;
use baghchal_app::screens::{Screen, play};
use yew::prelude::*;

use crate::dom;
use crate::page::{Page, PageProps};
use crate::text::{Text, game, numeric_date};
use crate::views::parts::{Modal, parcel};

#[component]
pub fn Share(PageProps { page }: &PageProps) -> Html {
    let shows_seat = use_state(|| false);
    let toggle_seat = {
        let shows_seat = shows_seat.clone();
        move |_| shows_seat.set(!*shows_seat)
    };
    // Without the query, where other programs put their tracking.
    let here = dom::window().location().href().unwrap_or_default();
    let site = here.split(['?', '#']).next().unwrap_or_default();
    if let Screen::Puzzles(screen) = &page.screen {
        let link = format!("{site}{}", screen.link().unwrap_or_default());
        return html! {
            <Modal page={page.clone()} title={Text::Share} class="share">{ parcel(page, Text::SharePuzzle, Copyable::Link, link, true) }</Modal>
        };
    }
    let Some(position) = page.screen.position_link() else { return Html::default() };
    let game = page.screen.game();
    let (name, record) = match (&page.screen, game) {
        (Screen::Analysis(screen), _) if screen.is_kept || game.is_none() => {
            (Text::ShareStudy, screen.study.record().into())
        }
        (_, game) => {
            (Text::ShareRecord, game.map(|game| game.written(Some(numeric_date(game.changed_at)))).unwrap_or_default())
        }
    };
    let live = if let Screen::Live(screen) = &page.screen { screen.report() } else { None };
    html! {
        <Modal page={page.clone()} title={if game.is_some() { Text::ShareTitle } else { Text::Share }} class="share">
            if let Some(report) = live {
                { parcel(page, Text::LiveWatchLink, Copyable::Link, report.invitation.link.clone(), true) }
            }
            if let Some(game) = game {
                { parcel(page, Text::ShareGame, Copyable::Link, format!("{site}{}", game.link()), live.is_none()) }
                if matches!(page.screen, Screen::Play(_)) && game.seats.computer().is_none() && !game.is_over() {
                    { by_link(page, game) }
                }
            }
            { parcel(page, Text::SharePosition, Copyable::Link, format!("{site}{position}"), false) }
            { parcel(page, Text::SharePicture, Copyable::Picture, position.link.game.position().to_string(), false) }
            { parcel(page, name, Copyable::Record, record + "\n", false) }
            // It stays folded away, so that nobody passes it on in place of the game.
            if let Some(link) = live.map(|report| &report.seat_link).filter(|link| !link.is_empty()) {
                <section class="stack">
                    if *shows_seat {
                        <p class="problem" role="alert">{ Text::LiveSeatWarning }</p>
                        { parcel(page, Text::LiveSeatLink, Copyable::Link, link.clone(), false) }
                    }
                    <button type="button" class="button" aria-expanded={shows_seat.to_string()} onclick={toggle_seat}>{ Text::LiveCarrySeat }</button>
                </section>
            }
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
