//! The organiser's box for the room, and its code.

use baghchal_app::notice::Copyable;
use baghchal_club_app as club;
use baghchal_club_app::organiser::Message;
use baghchal_live::{Problem, QrCode};
use yew::prelude::*;

use crate::club_page::ClubPage;
use crate::text::{self, Text, number};
use crate::views::parts::{button, clock_choice, parcel, qr_code, spare_field};

pub fn room_box(page: &ClubPage) -> Html {
    html! {
        <section class="box stack">
            <h2>{ Text::RoomPhones }</h2>
            { trouble(page) }
            if !page.game.context.live_games.are_possible() {
                <p class="small muted">{ Text::RoomNoRelay }</p>
            } else if let Some(room) = page.hosted() {
                { invitation(page) }
                <details>
                    <summary>{ Text::RoomSettings }</summary>
                    <div class="stack">
                        if page.can_set_clock() {
                            { clock_choice("room-clock", room.clock(), page.callback(Message::SetClock)) }
                        } else {
                            <p class="small muted">{ Text::RoomClockFixed.with(&[&text::terms::clock(room.clock())]) }</p>
                        }
                        { button("button", Text::RoomClose.get(), page.on(Message::Close)) }
                    </div>
                </details>
            } else {
                <p class="small muted">{ Text::RoomAbout }</p>
                if page.closed_room().is_some() {
                    { button("button", Text::RoomOpenAgain.get(), page.on(Message::OpenAgain)) }
                    { button("button", Text::RoomOpenNew.get(), page.on(Message::OpenNew)) }
                } else {
                    { button("button", Text::RoomOpen.get(), page.on(Message::OpenNew)) }
                }
            }
        </section>
    }
}

pub fn trouble(page: &ClubPage) -> Html {
    html! {
        if let Some(words) = text::club::room_trouble(&page.room) {
            <p class="problem" role="alert">{ words }</p>
            if page.room.problem == Some(Problem::NotLoaded) {
                { button("button", Text::LearnTryAgain.get(), page.on(club::Message::Reconnect)) }
            }
        }
    }
}

/// The link that a phone opens to join, once the room has been entered.
pub fn link(page: &ClubPage) -> Option<String> {
    page.hosted()?;
    Some(format!("{}club.html#room={}", page.site.address, page.room.report.as_ref()?.token))
}

#[derive(Properties, PartialEq)]
pub struct CodeProps {
    pub link: String,
    pub label: AttrValue,
}

/// Working a code out takes a few milliseconds, so it is done only when the link changes.
#[component]
pub fn Code(CodeProps { link, label }: &CodeProps) -> Html {
    qr_code(&QrCode::of(link), label.clone())
}

fn invitation(page: &ClubPage) -> Html {
    let (Some(link), Some(room)) = (link(page), page.hosted()) else { return Html::default() };
    let members = room.members();
    let here = members.iter().filter(|(key, _)| page.room.activity_of(*key).is_some()).count();
    html! {
        <>
            if page.site.is_private {
                <p class="problem">{ Text::RoomPrivate }</p>
            }
            <div class="invitation" data-invitation={link.clone()}>
                <Code link={link.clone()} label={Text::RoomQr} />
                <p class="small">
                    { Text::RoomScan }{ " " }
                    <b role="status">{ Text::RoomCount.with(&[&number(members.len()), &number(here)]) }</b>
                </p>
                { parcel(&page.game, Text::RoomLink, Copyable::Link, link, false) }
                { spare_field() }
            </div>
        </>
    }
}
