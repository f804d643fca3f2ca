//! The organiser's box for the room, and its code.

use baghchal_app::notice::Copyable;
use baghchal_club::name::namesakes;
use baghchal_club_app as club;
use baghchal_club_app::organiser::{Applicant, Message};
use baghchal_live::{Problem, QrCode};
use yew::prelude::*;

use super::parts::button_about;
use crate::club_page::ClubPage;
use crate::text::{self, Text, number};
use crate::views::parts::{button, clock_choice, parcel, qr_code, select, spare_field};

pub fn room_box(page: &ClubPage) -> Html {
    html! {
        <section class="box stack">
            <h2>{ Text::RoomPhones }</h2>
            { trouble(page) }
            if !page.game.context.live_games.are_possible() {
                <p class="small muted">{ Text::RoomNoRelay }</p>
            } else if let Some(room) = page.hosted() {
                { invitation(page) }
                { address_choice(page) }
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

/// The phones that ask for a place on the list. It stands above the games, to be seen at once.
pub fn applicants(page: &ClubPage) -> Html {
    let all = &page.hosting.applicants;
    let are_rivals = !namesakes(all.iter().map(|one| one.name.as_str())).is_empty();
    let everybody = Message::LetIn(all.iter().map(|one| one.key).collect());
    html! {
        <div class="applicants" aria-live="polite">
            if !all.is_empty() {
                <section class="box stack">
                    <ul class="list">{ for all.iter().map(|one| applicant(page, one)) }</ul>
                    if all.len() > 1 && !are_rivals {
                        { button("button", Text::RoomLetAllIn.get(), page.on(everybody)) }
                    }
                </section>
            }
        </div>
    }
}

fn applicant(page: &ClubPage, Applicant { key, name, replaces, .. }: &Applicant) -> Html {
    let question = if *replaces { Text::RoomAsksToReplace } else { Text::RoomAsksForPlace };
    html! {
        <li key={key.to_string()}>
            <p>{ question.with(&[name]) }</p>
            { button_about("button primary", Text::RoomLetIn, name, page.on(Message::LetIn(vec![*key]))) }
            { button_about("button", Text::RoomTurnAway, name, page.on(Message::TurnAway(*key))) }
        </li>
    }
}

/// A laptop may be on several networks, and cannot tell which one the phones are on.
fn address_choice(page: &ClubPage) -> Html {
    let addresses = &page.site.addresses;
    let options = addresses.iter().map(|one| (one.clone(), one.clone())).collect();
    html! {
        if addresses.len() > 1 {
            { select(Text::RoomOtherAddress, options, &page.address().to_owned(), page.callback(Message::SetAddress)) }
        }
    }
}

pub fn trouble(page: &ClubPage) -> Html {
    html! {
        if !page.room.is_closed && let Some(words) = text::club::room_trouble(&page.room) {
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
    Some(format!("{}club.html#room={}", page.address(), page.room.report.as_ref()?.token))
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
