//! A game, a study or a position as a link, a record or a picture, for the share sheet, the
//! clipboard or a file.

use std::fmt::Display;

use baghchal_app::games::Match;
use baghchal_app::notice::Copyable;
use baghchal_app::screens::{Screen, play};
use baghchal_live::Report;
use baghchal_records::SharedGame;
use yew::prelude::*;

use crate::effects::{folder_address, game_address};
use crate::page::{Page, PageProps};
use crate::text::{self, Text, game, opponents};
use crate::views::parts::{Modal, parcel};

#[component]
pub fn Share(PageProps { page }: &PageProps) -> Html {
    let puzzle = page.screen.puzzle_link();
    if let (Screen::Puzzles(_) | Screen::Course(_), Some(link)) = (&page.screen, &puzzle) {
        return html! {
            <Modal page={page.clone()} title={Text::Share} class="share">
                { parcel(page, Text::SharePuzzle, Copyable::Link, address(link), true) }
                { snippet(page, link) }
            </Modal>
        };
    }
    let Some(position) = page.screen.position_link() else { return Html::default() };
    let fen = position.link.game.position().to_string();
    let game = page.screen.game();
    let live = if let Screen::Live(screen) = &page.screen { screen.report() } else { None };
    let embedded = embedded_game(page, &position);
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
            if let Some(link) = puzzle {
                { parcel(page, Text::ShareAsPuzzle, Copyable::Link, address(link), false) }
            } else if matches!(page.screen, Screen::Analysis(_)) {
                <section><p class="muted">{ Text::ShareNoPuzzle }</p></section>
            }
            { parcel(page, Text::SharePicture, Copyable::Picture, fen, false) }
            { records(page) }
            { snippet(page, embedded) }
            if let Some(report) = live.filter(|report| can_carry_seat(report)) {
                <Seat page={page.clone()} link={report.seat_link.clone()} />
            }
        </Modal>
    }
}

/// A seat in a room holds the member's key to all of it, so the organiser hands that on.
fn can_carry_seat(report: &Report) -> bool {
    !report.seat_link.is_empty() && report.fixture.is_none()
}

fn address(fragment: impl Display) -> String {
    format!("{}{fragment}", game_address())
}

/// The HTML for another site's page. The board there speaks the language of whoever shares it.
fn snippet(page: &Page, fragment: impl Display) -> Html {
    let link = format!("{}embed.html{fragment}&lang={}", folder_address(), text::language().tag());
    let code = format!(
        r#"<iframe src="{}" title="{}" width="420" height="540" style="max-width:100%;border:0" loading="lazy"></iframe>"#,
        link.replace('&', "&amp;"),
        Text::AppName
    );
    parcel(page, Text::ShareSnippet, Copyable::Snippet, code, false)
}

/// The moves and the result, and nothing of who is to play them.
fn embedded_game(page: &Page, position: &SharedGame) -> SharedGame {
    let mut shared = SharedGame::new(position.link.clone());
    match (&page.screen, page.screen.game()) {
        (Screen::Analysis(screen), None) => {
            shared.link.game = screen.tree().game(screen.line[screen.line.len() - 1]);
        }
        (_, Some(game)) => {
            let link = game.link();
            shared.link.game = link.link.game;
            shared.declared = link.declared;
            shared.end = link.end;
        }
        (_, None) => {}
    }
    shared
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
