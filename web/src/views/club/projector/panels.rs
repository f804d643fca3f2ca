//! The projector's two panels: what is going on, and how everybody stands.

use baghchal::{Position, Side};
use baghchal_club::{Pairing, Round};
use baghchal_club_app::contest::{Contest, score};
use yew::prelude::*;

use super::pages::Pages;
use crate::board::{Diagram, Portrait};
use crate::club_page::ClubPage;
use crate::text::club::{pairing_score, points};
use crate::text::{self, Text, number};
use crate::views::club::parts::name;
use crate::views::club::room::{Code, link};
use crate::views::club::standings::podium;
use crate::views::parts::petals;

/// With more, the type would be too small to read across a room.
const MOST_ROWS: usize = 16;
const MOST_BOARDS: usize = 18;
/// Names that have joined stand in two columns.
const MOST_NAMES: usize = 2 * MOST_ROWS;
/// With fewer, the type does not grow any more.
const LEAST_ROWS: usize = 8;
/// A longer name stands in smaller type on two lines, because its end may be what tells it apart.
const MOST_LETTERS: usize = 22;

pub struct Panels {
    pub content: Html,
    pub has_pages: bool,
}

pub fn panels(page: &ClubPage, turns: usize) -> Panels {
    let Some(contest) = &page.contest else { return gathering(page, turns) };
    let rows = Pages::of(contest.standings.len(), MOST_ROWS, turns);
    let (main, main_pages) = match (&contest.podium, contest.rounds.last()) {
        (Some(places), _) => {
            (html! { <section class="finale">{ podium(contest, places) }{ petals() }</section> }, 1)
        }
        (None, Some(round)) if page.hosting.fixtures.is_empty() => pairings(contest, round, turns),
        (None, Some(round)) => boards(page, contest, round, turns),
        (None, None) => (html! { <section /> }, 1),
    };
    let content = html! {
        <div class="panels">
            { main }
            <section style={rows_style(contest, &rows)}>
                { rows.heading(Text::ClubStandings) }
                <ol class="lines">
                    for standing in &contest.standings[rows.shown.clone()] {
                        <li data-standing={standing.place.to_string()}>
                            <b>{ number(standing.place) }</b>
                            { whole_name(contest.name(standing.player)) }
                            <b>{ points(standing.points) }</b>
                        </li>
                    }
                </ol>
            </section>
        </div>
    };
    Panels { content, has_pages: rows.count > 1 || main_pages > 1 }
}

/// The code to scan, and who has come.
pub fn gathering(page: &ClubPage, turns: usize) -> Panels {
    let people = page.people();
    let names = Pages::of(people.len(), MOST_NAMES, turns);
    let content = html! {
        <div class="panels gathering">
            <section>
                if let Some(link) = link(page) {
                    <h2>{ Text::RoomScanToJoin }</h2>
                    <Code {link} label={Text::RoomQr} />
                    if page.site.is_private {
                        <p class="problem">{ Text::RoomPrivate }</p>
                    }
                } else {
                    <h2>{ Text::ClubNothingYet }</h2>
                }
            </section>
            <section style={format!("--rows:{MOST_ROWS}")}>
                { names.heading(Text::ClubPlayers) }
                <ul class="lines">
                    for person in &people[names.shown.clone()] {
                        <li>{ whole_name(&person.name) }</li>
                    }
                </ul>
            </section>
        </div>
    };
    Panels { content, has_pages: names.count > 1 }
}

fn pairings(contest: &Contest, round: &Round, turns: usize) -> (Html, usize) {
    let pages = Pages::of(round.pairings.len(), MOST_ROWS, turns);
    let panel = html! {
        <section style={rows_style(contest, &pages)}>
            { pages.heading(Text::ClubPairings) }
            <ol class="lines pairs">
                for index in pages.shown.clone() {
                    { pairing_line(contest, index, &round.pairings[index]) }
                }
            </ol>
            { byes(contest, round) }
        </section>
    };
    (panel, pages.count)
}

/// The portraits show the sides in the game that is to be played next.
fn pairing_line(contest: &Contest, index: usize, pairing: &Pairing) -> Html {
    let [first, second] = pairing.players;
    let next = pairing.games.iter().find(|game| game.outcome.is_none());
    let portrait = |player| match next {
        Some(game) if game.id.goats == player => html! { <Portrait side={Side::Goats} /> },
        Some(_) => html! { <Portrait side={Side::Tigers} /> },
        None => html! { <span class="portrait" /> },
    };
    html! {
        <li>
            <b>{ number(index + 1) }</b>
            { portrait(first) }{ whole_name(contest.name(first)) }
            <b class="score">{ pairing_score(pairing) }</b>
            { portrait(second) }{ whole_name(contest.name(second)) }
        </li>
    }
}

fn boards(page: &ClubPage, contest: &Contest, round: &Round, turns: usize) -> (Html, usize) {
    let pages = Pages::of(round.pairings.len(), MOST_BOARDS, turns);
    let rows = match pages.length {
        0..=3 => 1,
        4..=10 => 2,
        _ => 3,
    };
    let panel = html! {
        <section style={format!("--across:{};--down:{rows}", pages.length.div_ceil(rows))}>
            { pages.heading(Text::ClubPairings) }
            <ol class="boards">
                for index in pages.shown.clone() {
                    { board(page, contest, index, &round.pairings[index]) }
                }
            </ol>
            { byes(contest, round) }
        </section>
    };
    (panel, pages.count)
}

/// The game that is being played, or else the pairing's last.
fn board(page: &ClubPage, contest: &Contest, index: usize, pairing: &Pairing) -> Html {
    let next = pairing.games.iter().find(|game| game.outcome.is_none());
    let Some(game) = next.or(pairing.games.last()) else { return Html::default() };
    let on_phones = page.hosting.fixtures.contains_key(&game.id);
    let position = page.hosting.boards.get(&game.id).map(|board| board.position);
    let score = score(pairing);
    let player = |side: Side, id| {
        let own = score.map(|score| points(score[usize::from(id == pairing.players[1])]));
        html! { <p><Portrait {side} />{ name(contest.name(id)) }<b>{ own }</b></p> }
    };
    html! {
        <li class={classes!(next.is_none().then_some("over"))} data-fen={position.map(|position| position.to_string())}>
            <div class="picture">
                if position.is_some() || (on_phones && next.is_some()) {
                    <Diagram position={position.unwrap_or(Position::START)} />
                    <b class="board-number">{ number(index + 1) }</b>
                } else {
                    <b class="wooden">{ number(index + 1) }</b>
                }
            </div>
            { player(Side::Goats, game.id.goats) }
            { player(Side::Tigers, game.id.tigers) }
        </li>
    }
}

fn whole_name(name: &str) -> Html {
    let is_long = width(name) > MOST_LETTERS;
    html! { <bdi class={is_long.then_some("two-lines")}>{ name }</bdi> }
}

/// Roughly, in Latin letters. Many of Devanagari's signs stand over or under another.
fn width(name: &str) -> usize {
    let thirds: usize = name.chars().map(|sign| if sign.is_ascii() { 3 } else { 2 }).sum();
    thirds.div_ceil(3)
}

fn byes(contest: &Contest, round: &Round) -> Html {
    html! { <p class="byes">{ text::club::byes(contest, round) }</p> }
}

fn rows_style(contest: &Contest, pages: &Pages) -> String {
    let lengths = contest.tournament().players().iter().map(|player| width(player.name()));
    let letters = lengths.max().unwrap_or(1).min(MOST_LETTERS);
    format!("--rows:{};--letters:{letters}", pages.length.max(LEAST_ROWS))
}
