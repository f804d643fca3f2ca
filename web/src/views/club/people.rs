//! The list of everybody, and what the organiser can change about one of them.

use baghchal_club::Presence;
use baghchal_club_app::people::{Message, Person, PersonId};
use baghchal_club_app::{self as club, Dialog};
use yew::prelude::*;

use super::parts::{NameForm, button_about, name, problem};
use crate::club_page::ClubPage;
use crate::text::{self, Text};
use crate::views::parts::{Choice, Modal, button, icon, radio};

pub fn people(page: &ClubPage) -> Html {
    let people = page.people();
    let removed = page.hosted().map(|room| room.removed()).unwrap_or_default();
    html! {
        <Modal page={page.game.clone()} title={Text::ClubPlayers} class="people">
            if page.contest.is_some() {
                <NameForm label={Text::ClubLateName} verb={Text::ClubAdd} on_name={page.callback(Message::Add)}
                    entered={people.len()} />
            }
            { problem(page) }
            if people.is_empty() {
                <p>{ Text::RoomNobodyYet }</p>
            }
            <ul class="list">{ for people.iter().map(|person| row(page, person)) }</ul>
            if !removed.is_empty() {
                <section>
                    <h3>{ Text::RoomRemovedPhones }</h3>
                    <ul class="list">
                        for (key, member) in removed {
                            <li>
                                { name(&member.name) }
                                { button_about("button", readmission(page, &member.name), &member.name, page.on(Message::Readmit(key))) }
                            </li>
                        }
                    </ul>
                </section>
            }
        </Modal>
    }
}

fn readmission(page: &ClubPage, name: &str) -> Text {
    let other_phone = page.hosted().and_then(|room| room.phone_of(name));
    if other_phone.is_some() { Text::RoomUseInstead } else { Text::RoomReadmit }
}

fn row(page: &ClubPage, person: &Person) -> Html {
    let mut notes = Vec::new();
    notes.extend(
        person.presence.and_then(|presence| text::club::absence(presence, next_round(page))),
    );
    if person.presence.is_none() && page.contest.is_some() {
        notes.push(Text::ClubNotEntered.to_string());
    }
    if let Some(key) = person.phone {
        let is_here = page.room.activity_of(key).is_some();
        notes.push(if is_here { Text::RoomPhoneHere } else { Text::RoomPhoneAway }.to_string());
    }
    html! {
        <li>
            <button type="button" class="button quiet entry" onclick={page.on(club::Message::Open(Dialog::Person(person.id)))}>
                <span class="name"><b>{ name(&person.name) }</b><span class="muted">{ notes.join(" · ") }</span></span>
                { icon("edit") }
            </button>
        </li>
    }
}

pub fn person(page: &ClubPage, id: PersonId) -> Html {
    let Some(person) = page.person(id) else { return people(page) };
    let rename = page.callback(move |name| Message::Rename(id, name));
    html! {
        <Modal page={page.game.clone()} title={person.name.clone()} class="question">
            <NameForm label={Text::ClubName} verb={Text::ClubRename} name={person.name.clone()} on_name={rename} />
            { problem(page) }
            { presence(page, &person) }
            if let Some(key) = person.phone {
                { same_as(page, id) }
                if person.presence.is_some() {
                    { button("button", Text::RoomRemovePhone.get(), page.on(Message::RemovePhone(key))) }
                } else if page.contest.is_some() {
                    { button("button", Text::RoomEnter.get(), page.on(Message::Add(person.name.clone()))) }
                }
                { button("button danger", Text::RoomRemove.get(), page.on(Message::Remove(id))) }
            }
            { button("button", Text::ClubAllPlayers.get(), page.on(club::Message::Open(Dialog::People))) }
        </Modal>
    }
}

/// For one who gave their name on the phone in another spelling than the list has.
fn same_as(page: &ClubPage, id: PersonId) -> Html {
    let others = page.names_without_phone();
    html! {
        if !others.is_empty() {
            <details>
                <summary>{ Text::RoomListedTwice }</summary>
                <div class="stack">
                    for other in others {
                        { button("button", &Text::RoomSameAs.with(&[&other]), page.on(Message::SameAs(id, other.clone()))) }
                    }
                </div>
            </details>
        }
    }
}

fn presence(page: &ClubPage, person: &Person) -> Html {
    let (PersonId::Player(id), Some(presence)) = (person.id, person.presence) else {
        return Html::default();
    };
    let next = next_round(page);
    let shown = text::club::absence(presence, next);
    let is_last_round = page.contest.as_ref().is_some_and(|contest| next > contest.length());
    if is_last_round && shown.is_none() {
        return Html::default();
    }
    html! {
        <Choice legend={Text::ClubFromRound.count(next)} note={Text::ClubPresenceAbout}>
            for option in [Presence::Playing, Presence::Misses(next), Presence::Left] {
                { radio("presence", text::club::absence(option, next) == shown, page.on(Message::SetPresence(id, option)),
                    text::club::absence(option, next).unwrap_or(Text::ClubPlays.to_string()).into()) }
            }
        </Choice>
    }
}

fn next_round(page: &ClubPage) -> usize {
    page.contest.as_ref().map_or(0, |contest| contest.rounds.len()) + 1
}
