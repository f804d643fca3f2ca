//! The form for a new tournament.

use baghchal_club::{Format, Games, MAX_NAME, MIN_PLAYERS, Roster};
use baghchal_club_app::entry::{Kind, Message, Namesakes};
use yew::prelude::*;

use super::parts::{name, problem};
use crate::club_page::ClubPage;
use crate::text::{self, Text, number};
use crate::views::parts::{Choice, Modal, button, radio, select, typed};

/// More rounds of a Swiss are of no use to anybody, and would only lengthen the list.
const MOST_ROUNDS_OFFERED: usize = 15;

pub fn entry(page: &ClubPage) -> Html {
    let entry = page.entry();
    let entrants = page.entrants();
    let left_out = page.members_left_out();
    let players = entrants.as_ref().map_or(0, |roster| roster.names.len());
    let format = entry.format_for(players);
    // Until there are names, the format that most lists get stands as the suggestion.
    let chosen =
        if players < MIN_PLAYERS { entry.kind.unwrap_or(Kind::Swiss) } else { Kind::of(format) };
    let about_games =
        if entry.games == Games::Two { Text::ClubTwoGamesAbout } else { Text::ClubOneGameAbout };
    html! {
        <section class="box stack">
            <h2>{ Text::ClubNewTournament }</h2>
            <label class="paste">
                <span>{ Text::ClubNames }</span>
                <textarea class="code" data-roster="" rows="7" dir="auto" spellcheck="false" value={entry.names.clone()}
                    placeholder={Text::ClubNamesHint} oninput={page.callback(|event: InputEvent| Message::SetNames(typed(&event)))} />
            </label>
            <div class="entrants" aria-live="polite">
                { match &entrants {
                    Ok(roster) => summary(roster, format),
                    Err(error) => html! { <p class="problem">{ text::club::error(error) }</p> },
                } }
                if entrants.is_ok() && !left_out.is_empty() {
                    <p class="small">{ Text::RoomNotListed.with(&[&left_out.join(", ")]) }</p>
                }
            </div>
            <Choice legend={Text::ClubFormat} note={text::club::kind(chosen).1}>
                for kind in Kind::ALL {
                    { radio("format", kind == chosen, page.on(Message::SetKind(kind)), text::club::kind(kind).0.get().into()) }
                }
            </Choice>
            if let Format::Swiss { rounds } = format && players >= MIN_PLAYERS {
                { rounds_choice(1, players, rounds, page.callback(Message::SetRounds)) }
            }
            <Choice legend={Text::ClubGames} note={about_games}>
                for (games, label) in [(Games::Two, Text::ClubTwoGames), (Games::One, Text::ClubOneGame)] {
                    { radio("games", games == entry.games, page.on(Message::SetGames(games)), label.get().into()) }
                }
            </Choice>
            <div class="way-on stack">
                if page.dialog.is_none() {
                    { problem(page) }
                }
                <button type="button" class="button primary" data-pair="" onclick={page.on(Message::Start)}>
                    { Text::ClubPair.count(1) }
                </button>
            </div>
        </section>
    }
}

pub fn rounds_choice(least: usize, players: usize, chosen: usize, choose: Callback<usize>) -> Html {
    let most = Format::RoundRobin.rounds(players).min(MOST_ROUNDS_OFFERED).max(chosen);
    let options = (least..=most).map(|rounds| (rounds, number(rounds))).collect();
    html! { <div class="in-line">{ select(Text::ClubRounds, options, &chosen, choose) }</div> }
}

/// What has been made of the pasted text, so that a wrong reading is seen before the first round.
fn summary(roster: &Roster, format: Format) -> Html {
    let players = roster.names.len();
    html! {
        <>
            if players >= MIN_PLAYERS {
                <details>
                    <summary>{ Text::ClubEntrants.with(&[&number(players), &number(format.rounds(players))]) }</summary>
                    <ol>{ for roster.names.iter().map(|one| html! { <li>{ name(one) }</li> }) }</ol>
                </details>
            }
            if !roster.left_out.is_empty() {
                <p class="small muted">{ Text::ClubLeftOut.with(&[&roster.left_out.join(" · ")]) }</p>
            }
        </>
    }
}

pub fn namesakes(page: &ClubPage, question: &Namesakes) -> Html {
    let words = Text::ClubNamesakes.with(&[&question.name, &number(question.places.len())]);
    html! {
        <Modal page={page.game.clone()} title={Text::ClubNamesakesTitle} class="question">
            <p>{ words }</p>
            { button("button", Text::ClubOnePlayer.get(), page.on(Message::KeepOne)) }
            for &place in &question.places {
                <label class="paste">
                    <span>{ whereabouts(question, place) }</span>
                    <input class="code" dir="auto" maxlength={MAX_NAME.to_string()} value={question.entrants[place].name.clone()}
                        oninput={page.callback(move |event: InputEvent| Message::Rename(place, typed(&event)))} />
                </label>
            }
            { problem(page) }
            { button("button", Text::ClubDifferentPlayers.get(), page.on(Message::KeepAll)) }
        </Modal>
    }
}

fn whereabouts(question: &Namesakes, place: usize) -> String {
    match question.entrants[place].phone {
        Some(_) => Text::ClubNameOnPhone.to_string(),
        None => Text::ClubNameAt.count(place + 1),
    }
}
