//! The view for a room's wall. What does not fit is shown a page at a time.

mod pages;
mod panels;

use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::parts::{back_button, bar};
use super::room::trouble;
use crate::club_page::{ClubPage, ClubProps};
use crate::dom;
use crate::text::{self, Text};
use crate::views::parts::{IconButton, icon};

const PAGE_MS: u32 = 12_000;

#[component]
pub fn Projector(ClubProps { page }: &ClubProps) -> Html {
    let turns = use_reducer(pages::Turns::default);
    let is_held = use_state(|| false);
    use_effect_with(*is_held, {
        let turns = turns.dispatcher();
        move |&is_held| {
            let timer = (!is_held).then(|| Interval::new(PAGE_MS, move || turns.dispatch(())));
            move || drop(timer)
        }
    });
    let shows_code = use_state(|| false);
    let has_code = page.contest.is_some() && page.hosted().is_some();
    let layout = if has_code && *shows_code { panels::gathering } else { panels::panels };
    let panels = layout(page, turns.0);
    let turn = Callback::from(move |_| turns.dispatch(()));
    let controls = html! {
        <>
            if panels.has_pages {
                <IconButton icon={if *is_held { "play" } else { "pause" }} onclick={toggle(&is_held)}
                    label={if *is_held { Text::ClubTurnPages } else { Text::ClubHoldPage }} />
                <IconButton icon="next" label={Text::ClubNextPage} repeats=true onclick={turn} />
            }
            if has_code {
                <IconButton icon={if *shows_code { "screen" } else { "phone" }} onclick={toggle(&shows_code)}
                    label={if *shows_code { Text::RoomHideCode } else { Text::RoomShowCode }} />
            }
            <a class="button quiet square" href="club.html#view=projector" target="_blank" aria-label={Text::ClubOwnWindow}
                title={Text::ClubOwnWindow}>{ icon("outside") }</a>
            if dom::document().fullscreen_enabled() {
                <IconButton icon="expand" label={Text::ClubFullScreen} onclick={|_| toggle_full_screen()} />
            }
        </>
    };
    html! {
        <div class="club projector">
            { bar(page, back_button(page), &title(page), controls) }
            { trouble(page) }
            { panels.content }
        </div>
    }
}

fn toggle(state: &UseStateHandle<bool>) -> Callback<MouseEvent> {
    let state = state.clone();
    Callback::from(move |_| state.set(!*state))
}

fn title(page: &ClubPage) -> String {
    let Some(contest) = &page.contest else { return Text::ClubTitle.to_string() };
    match contest.rounds.last() {
        Some(_) if contest.podium.is_some() => Text::ClubWinners.to_string(),
        Some(round) => text::club::round_title(contest, round),
        None => Text::ClubTitle.to_string(),
    }
}

fn toggle_full_screen() {
    let document = dom::document();
    if document.fullscreen_element().is_some() {
        document.exit_fullscreen();
    } else if let Some(root) = document.document_element() {
        _ = root.request_fullscreen();
    }
}
