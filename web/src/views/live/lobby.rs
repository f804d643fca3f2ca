//! A live game that has no board yet.

use baghchal_app::Message;
use baghchal_app::notice::Copyable;
use baghchal_app::screens::live::{self, Live};
use baghchal_app::settings::SIDES;
use baghchal_live::{Act, Invitation, Report, Role, Stage, Terms};
use yew::prelude::*;

use crate::page::Page;
use crate::text::{self, Text, game};
use crate::views::parts::{
    Choice, IconButton, NoticeBar, button, clock_choice, name_field, parcel, radio, repetition_choice, spare_field,
};

pub fn lobby(page: &Page, screen: &Live) -> Html {
    let on = |message: live::Message| page.on(Message::Live(message));
    let report = screen.report();
    let hosted = report.filter(|report| (report.role, report.stage) == (Role::Host, Stage::Waiting));
    html! {
        <div class="columns lobby">
            <header class="bar">
                <IconButton icon="back" label={Text::Back} onclick={page.on(Message::Leave)} />
                <h1 tabindex="-1">{ if hosted.is_some() { Text::InviteFriend } else { Text::LiveGame } }</h1>
            </header>
            <NoticeBar page={page.clone()} />
            <section class="box stack">
                if let Some(obstacle) = page.context.lives.obstacle {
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
                } else if screen.followed.as_ref().is_some_and(|followed| followed.can_be_removed()) {
                    { button("button", Text::LiveRemove.get(), on(live::Message::Remove)) }
                }
            </section>
            if let Some(report) = hosted {
                { terms(page, report) }
            }
        </div>
    }
}

fn invitation(page: &Page, Invitation { link, qr_path, qr_size }: &Invitation) -> Html {
    html! {
        <div class="stack" data-invitation={link.clone()}>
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
    let act = |act: Act| Message::Live(live::Message::Act(act));
    let set = |terms: Terms| page.on(act(Act::SetTerms(terms)));
    html! {
        <section class="box stack">
            { name_field(Text::YourName, page.saved().name(), page.callback(|name| Message::Live(live::Message::SetName(name)))) }
            <Choice legend={Text::ChooseSide}>
                for host_side in SIDES {
                    { radio("live-side", host_side == terms.host_side, set(Terms { host_side, ..terms }), game::side(host_side).into()) }
                }
            </Choice>
            { clock_choice("live-clock", terms.clock, &|clock| set(Terms { clock, ..terms })) }
            { repetition_choice("live-rule", terms.repetition, &|repetition| set(Terms { repetition, ..terms })) }
            { button("button danger", Text::LiveCancel.get(), page.on(act(Act::Cancel))) }
            <p class="small muted">{ Text::LivePrivacy }</p>
        </section>
    }
}
