//! A live game that has no board: before the friend has joined, or once it has been aborted.

use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::navigation::{LiveChoice, Route};
use baghchal_app::notice::Copyable;
use baghchal_app::screens::live::{self, Live};
use baghchal_app::storage::settings::SIDES;
use baghchal_live::{Act, Invitation, Offer, Report, Role, Stage, Terms};
use yew::prelude::*;

use super::status::offer_to_answer;
use super::tools::{act, remove_button};
use crate::page::Page;
use crate::text::{self, Text, game};
use crate::views::parts::{
    Choice, IconButton, NoticeBar, button, clock_choice, name_field, parcel, radio,
    repetition_choice, spare_field,
};

pub fn lobby(page: &Page, screen: &Live) -> Html {
    let on = |message: live::Message| page.on(message.into());
    let report = screen.report();
    let hosted =
        report.filter(|report| (report.role, report.stage) == (Role::Host, Stage::Waiting));
    html! {
        <div class="columns lobby">
            <header class="bar">
                <IconButton icon="back" label={Text::Back} onclick={page.on(Message::Leave)} />
                <h1 tabindex="-1">{ if hosted.is_some() { Text::InviteFriend } else { Text::LiveGame } }</h1>
            </header>
            <NoticeBar page={page.clone()} />
            <section class="box stack">
                if let Some(obstacle) = page.context.live_games.obstacle {
                    <p class="problem" role="alert">{ text::live::problem(obstacle) }</p>
                    { button("button primary", Text::LearnTryAgain.get(), on(live::Message::Retry)) }
                } else {
                    <h2>{ text::live::stage(report) }</h2>
                }
                if let Some(trouble) = report.and_then(text::live::trouble) {
                    <p class="problem">{ trouble }</p>
                }
                if let Some(report) = hosted {
                    { invitation(page, &report.invitation) }
                }
                if let Some(report) = report.filter(|report| report.stage == Stage::Playing) {
                    { after_abort(page, report) }
                }
                { remove_button(page, screen) }
            </section>
            if let Some(report) = hosted {
                { terms(page, report) }
            }
        </div>
    }
}

fn after_abort(page: &Page, report: &Report) -> Html {
    // Whoever leaves an aborted game gives up their key, and can come back only as a watcher.
    let needs_invitation = report.role == Role::Watcher || !report.far.is_present;
    let invite = Route::Live(LiveChoice::InviteAgain(report.terms));
    html! {
        <>
            if let Some(words) = text::live::remark(report) {
                <p>{ words }</p>
            }
            { offer_to_answer(page, report) }
            if report.can_offer.contains(&Offer::Rematch) && report.far.offer.is_none() {
                { button("button primary", Text::Rematch.get(), act(page, Act::Offer(Offer::Rematch))) }
            }
            if needs_invitation {
                { button("button", Text::InviteFriend.get(), page.go(invite)) }
            }
        </>
    }
}

fn invitation(page: &Page, Invitation { link, qr_path, qr_size }: &Invitation) -> Html {
    html! {
        <div class="stack" data-invitation={link.clone()}
            oncopy={page.callback(|_: Event| live::Message::NoteCopied.into())}>
            { parcel(page, Text::LiveInvitation, Copyable::Link, link.clone(), true) }
            { spare_field() }
            <svg class="qr" viewBox={format!("0 0 {qr_size} {qr_size}")} role="img" aria-label={Text::LiveQr}>
                <path d={qr_path.clone()} />
            </svg>
            <p class="small muted">{ Text::LiveHow }</p>
        </div>
    }
}

fn terms(page: &Page, report: &Report) -> Html {
    let terms = report.terms;
    let act = |act: Act| live::Message::Act(act).into();
    let set = |terms: Terms| page.on(act(Act::SetTerms(terms)));
    html! {
        <section class="box stack">
            { name_field(Text::YourName, page.saved().name(), page.callback(|name| live::Message::SetName(name).into())) }
            <Choice legend={Text::ChooseSide}>
                for side in SIDES {
                    { radio("live-side", side == terms.host_side(), set(Terms { host_is_goats: side == Side::Goats, ..terms }), game::side(side).into()) }
                }
            </Choice>
            { clock_choice("live-clock", terms.clock, &|clock| set(Terms { clock, ..terms })) }
            { repetition_choice("live-rule", terms.repetition, &|repetition| set(Terms { repetition, ..terms })) }
            { button("button danger", Text::LiveCancel.get(), page.on(act(Act::Cancel))) }
            <p class="small muted">{ Text::LivePrivacy }</p>
        </section>
    }
}
