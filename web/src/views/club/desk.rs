//! The organiser's screen.

use baghchal_club_app::place::{Paper, Place};
use baghchal_club_app::{Dialog, Message};
use yew::prelude::*;

use super::entry::entry;
use super::parts::bar;
use super::room::{applicants, room_box};
use super::round::RoundBox;
use super::standings::Standings;
use super::tournament::earlier_tournaments;
use crate::club_page::ClubPage;
use crate::text::{self, Text};
use crate::views::parts::{BackupOffer, Tool, icon, tile};

pub fn desk(page: &ClubPage) -> Html {
    let to_game = html! {
        <a class="button quiet square" href="./" aria-label={Text::ClubToGame} title={Text::ClubToGame}>{ icon("back") }</a>
    };
    html! {
        <div class="club desk">
            { bar(page, to_game, Text::Club.get(), Html::default()) }
            { tools(page) }
            if page.has_unreadable() {
                <p class="problem">{ Text::ClubUnreadable }</p>
            }
            if let Some(seat) = page.last_seat() {
                { tile("tile", icon("friend"), Text::RoomReturn.get(), Some(seat.name.clone()),
                    page.on(Message::Go(Place::Room(seat.token.clone())))) }
            }
            { applicants(page) }
            <div class="halves">
                if let Some(contest) = &page.contest {
                    <RoundBox contest={contest.clone()} number={page.earlier_round} send={page.send.clone()}
                        problem={if page.dialog.is_none() { page.problem.clone() } else { None }}
                        fixtures={page.hosting.fixtures.clone()} claims={page.hosting.claims()} language={text::language().tag()} />
                } else {
                    { entry(page) }
                }
                <div class="stack">
                    if let Some(contest) = &page.contest {
                        <Standings contest={contest.clone()} language={text::language().tag()} />
                    }
                    { room_box(page) }
                    { earlier_tournaments(page) }
                    <BackupOffer page={page.game.clone()} />
                </div>
            </div>
        </div>
    }
}

fn tools(page: &ClubPage) -> Html {
    let paper = match &page.contest {
        None => Paper::Worksheet(Default::default()),
        Some(contest) if contest.podium.is_some() => Paper::Standings,
        Some(_) => Paper::Pairings,
    };
    let has_people = page.contest.is_some() || page.hosted().is_some();
    html! {
        <div class="club-tools">
            if has_people {
                <Tool icon="friend" label={Text::ClubPlayers} onclick={page.on(Message::Open(Dialog::People))} />
                <Tool icon="screen" label={Text::ClubProjector} onclick={page.on(Message::Go(Place::Projector))} />
            }
            <Tool icon="print" label={if has_people { Text::ClubPaper } else { Text::ClubPaperAbout }} onclick={page.on(Message::Go(Place::Paper(paper)))} />
            if page.contest.is_some() {
                <Tool icon="more" label={Text::More} onclick={page.on(Message::Open(Dialog::Tournament))} />
            }
        </div>
    }
}
