//! A live game that has no board: before the friend has joined, or once it has been aborted.

use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::navigation::{LiveChoice, Route};
use baghchal_app::notice::Copyable;
use baghchal_app::screens::live::{self, Live};
use baghchal_live::{Act, Invitation, Offer, Report, Role, Stage, Terms};
use yew::prelude::*;

use super::status::offer_to_answer;
use super::tools::{act, remove_button};
use crate::page::Page;
use crate::text::{self, Text};
use crate::views::parts::{
    NoticeBar, button, clock_choice, handicap_choice, name_field, parcel, qr_code,
    repetition_choice, side_choice, spare_field, title_bar,
};

pub fn lobby(page: &Page, screen: &Live) -> Html {
    let on = |message: live::Message| page.on(message.into());
    let report = screen.report();
    let is_inviting =
        |report: &&Report| report.role == Role::Host && report.stage == Stage::Waiting;
    let hosted = if screen.fixture().is_some() { None } else { report.filter(is_inviting) };
    html! {
        <div class="columns lobby">
            { title_bar(page, if hosted.is_some() { Text::InviteFriend } else { Text::LiveGame }) }
            <NoticeBar page={page.clone()} />
            <section class="box stack">
                if let Some(obstacle) = page.context.live_games.obstacle {
                    <p class="problem" role="alert">{ text::live::problem(obstacle) }</p>
                    { button("button primary", Text::LearnTryAgain.get(), on(live::Message::Retry)) }
                } else if hosted.is_none() {
                    <h2>{ text::live::stage(report) }</h2>
                }
                if let Some(trouble) = report.and_then(text::live::trouble) {
                    <p class="problem">{ trouble }</p>
                }
                if let Some(report) = hosted {
                    { invitation(page, &report.invitation) }
                    { main_terms(page, report.terms) }
                }
                if let Some(report) = report.filter(|report| report.stage == Stage::Playing) {
                    { after_abort(page, report) }
                }
                if page.club_place().is_some() {
                    { button("button", Text::Back.get(), page.on(Message::Leave)) }
                } else {
                    { remove_button(page, screen) }
                }
            </section>
            if let Some(report) = hosted {
                { other_terms(page, report.terms) }
            }
        </div>
    }
}

fn after_abort(page: &Page, report: &Report) -> Html {
    // Whoever leaves an aborted game gives up their key, and can come back only as a watcher.
    let needs_invitation = report.role == Role::Watcher || !report.far.is_present;
    let invite = Route::Live(LiveChoice::Invite(report.terms));
    html! {
        <>
            if let Some(words) = text::live::remark(report) {
                <p>{ words }</p>
            }
            { offer_to_answer(page, report) }
            if report.can_offer.contains(&Offer::Rematch) && report.far.offer.is_none() {
                { button("button primary", Text::Rematch.get(), act(page, Act::Offer(Offer::Rematch))) }
            }
            if needs_invitation && report.fixture.is_none() {
                { button("button", Text::InviteFriend.get(), page.go(invite)) }
            }
        </>
    }
}

fn invitation(page: &Page, Invitation { link, qr }: &Invitation) -> Html {
    html! {
        <div class="invitation" data-invitation={link.clone()}
            oncopy={page.callback(|_: Event| live::Message::NoteCopied.into())}>
            { parcel(page, Text::LiveInvitation, Copyable::Link, link.clone(), true) }
            { spare_field() }
            { qr_code(qr, Text::LiveQr.get().into()) }
            <p class="small"><b>{ Text::LiveWaiting }</b>{ " " }<span class="muted">{ Text::LiveHow }</span></p>
        </div>
    }
}

fn main_terms(page: &Page, terms: Terms) -> Html {
    let side = change(page, move |side| Terms { host_is_goats: side == Side::Goats, ..terms });
    let clock = change(page, move |clock| Terms { clock, ..terms });
    html! {
        <>
            { side_choice("live-side", terms.host_side(), side) }
            { clock_choice("live-clock", terms.clock, clock) }
        </>
    }
}

fn other_terms(page: &Page, terms: Terms) -> Html {
    let name = page.callback(|name| live::Message::SetName(name).into());
    let start = change(page, move |start| Terms { start, ..terms });
    let rule = change(page, move |repetition| Terms { repetition, ..terms });
    html! {
        <section class="box stack">
            { name_field(Text::YourName, page.saved().name(), name) }
            { handicap_choice(terms.start, start) }
            { repetition_choice("live-rule", terms.repetition, rule) }
            { button("button danger", Text::LiveCancel.get(), act(page, Act::Cancel)) }
            <p class="small muted">{ Text::LivePrivacy }</p>
        </section>
    }
}

/// A callback that gives the invitation the terms that `with` makes of a value.
fn change<T: 'static>(page: &Page, with: impl Fn(T) -> Terms + 'static) -> Callback<T> {
    page.callback(move |value| live::Message::Act(Act::SetTerms(with(value))).into())
}
