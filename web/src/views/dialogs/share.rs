//! A game, a study or a position as a link, a record or a picture, for the share sheet, the
//! clipboard or a file.

use baghchal_app::games::Match;
use baghchal_app::notice::Copyable;
use baghchal_app::screens::{Screen, play};
use yew::prelude::*;

use crate::dom;
use crate::page::{Page, PageProps};
use crate::text::{Text, game, opponents};
use crate::views::parts::{Modal, parcel};

#[component]
pub fn Share(PageProps { page }: &PageProps) -> Html {
    if let Screen::Puzzles(screen) = &page.screen {
        let link = address(screen.link().unwrap_or_default());
        return html! {
            <Modal page={page.clone()} title={Text::Share} class="share">
                { parcel(page, Text::SharePuzzle, Copyable::Link, link, true) }
            </Modal>
        };
    }
    let Some(position) = page.screen.position_link() else { return Html::default() };
    let fen = position.link.game.position().to_string();
    let game = page.screen.game();
    let live = if let Screen::Live(screen) = &page.screen { screen.report() } else { None };
    let title = if game.is_some() { Text::ShareTitle } else { Text::Share };
    html! {
        <Modal page={page.clone()} {title} class="share">
            if let Some(report) = live {
                { parcel(page, Text::LiveWatchLink, Copyable::Link, report.invitation.link.clone(), true) }
            }
            if let Some(game) = game {
                { game_links(page, game, live.is_none()) }
            }
            { parcel(page, Text::SharePosition, Copyable::Link, address(position), false) }
            { parcel(page, Text::SharePicture, Copyable::Picture, fen, false) }
            { records(page) }
            if let Some(report) = live.filter(|report| !report.seat_link.is_empty()) {
                <Seat page={page.clone()} link={report.seat_link.clone()} />
            }
        </Modal>
    }
}

/// This site's address with a fragment, and without the query, where other programs put tracking.
fn address(fragment: impl std::fmt::Display) -> String {
    let here = dom::window().location().href().unwrap_or_default();
    let site = here.split(['?', '#']).next().unwrap_or_default();
    format!("{site}{fragment}")
}

/// The friend's link tells its receiver that they played, so a finished game has another for
/// others.
fn game_links(page: &Page, game: &Match, is_main: bool) -> Html {
    let link = game.link();
    if game.is_over() && link.you.is_some() {
        let mut for_anyone = link.clone();
        for_anyone.you = None;
        return html! {
            <>
                { parcel(page, Text::ShareToFriend, Copyable::Link, address(link), is_main) }
                { parcel(page, Text::ShareToAnyone, Copyable::Link, address(for_anyone), false) }
            </>
        };
    }
    let is_between_people =
        matches!(page.screen, Screen::Play(_)) && game.seats.computer().is_none();
    html! {
        <>
            { parcel(page, Text::ShareGame, Copyable::Link, address(link), is_main) }
            if is_between_people && !game.is_over() {
                { by_link(page, game) }
            }
        </>
    }
}

/// A reviewed game keeps its own record, with its result, whatever has been tried in its study.
fn records(page: &Page) -> Html {
    let game = page.screen.game();
    let study = match &page.screen {
        Screen::Analysis(screen) if screen.is_kept || game.is_none() => Some(screen.study.record()),
        _ => None,
    };
    let written = |game: &Match| {
        let computer = game.seats.computer().map(|(_, level)| opponents::title(level));
        game.written(computer.as_deref(), page.context.now) + "\n"
    };
    html! {
        <>
            if let Some(game) = game {
                { parcel(page, Text::ShareRecord, Copyable::Record, written(game), false) }
            }
            if let Some(study) = study {
                { parcel(page, Text::ShareStudy, Copyable::Record, format!("{study}\n"), false) }
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SeatProps {
    page: Page,
    link: String,
}

/// The link to a live game's seat. It stays folded away, so that nobody passes it on by mistake.
#[component]
fn Seat(SeatProps { page, link }: &SeatProps) -> Html {
    let is_shown = use_state(|| false);
    let onclick = {
        let is_shown = is_shown.clone();
        move |_| is_shown.set(!*is_shown)
    };
    html! {
        <section class="stack">
            if *is_shown {
                <p class="problem" role="alert">{ Text::LiveSeatWarning }</p>
                { parcel(page, Text::LiveSeatLink, Copyable::Link, link.clone(), false) }
            }
            <button type="button" class="button" aria-expanded={is_shown.to_string()} {onclick}>
                { Text::LiveCarrySeat }
            </button>
        </section>
    }
}

/// Turns a game on one screen into a game by link, and back.
fn by_link(page: &Page, game: &Match) -> Html {
    let (words, label, friend) = match game.seats.friend() {
        Some(side) => (
            game::by_side(side, Text::ShareToGoats, Text::ShareToTigers),
            Text::ShareBothHere,
            None,
        ),
        None => (Text::ShareByPost, Text::SharePlayByLink, Some(game.game().position().turn())),
    };
    html! {
        <div class="by-link">
            <p class="muted">{ words }</p>
            <button type="button" class="button" onclick={page.on(play::Message::SetFriend(friend).into())}>{ label }</button>
        </div>
    }
}
