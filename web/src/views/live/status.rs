//! The status line of a live game, where the other player's offers are answered.

use baghchal_app::screens::live::{self, Live};
use baghchal_app::screens::play::Play;
use baghchal_live::{Act, Connection, Report};
use yew::prelude::*;

use super::tools::act;
use crate::page::Page;
use crate::text::{self, Text};
use crate::views::parts::{button, name_field};
use crate::views::play::{banner, turn_and_note};

pub fn status(page: &Page, screen: &Live, play: &Play, report: &Report) -> Html {
    let trouble = text::live::trouble(report);
    let is_sending = report.unsent > 0
        && matches!(report.connection, Connection::Online | Connection::Connecting);
    let remark = match trouble {
        Some(trouble) => Some(("note refusal", trouble)),
        None if is_sending => Some(("note sending", Text::LiveUnsent.to_string())),
        None => text::live::remark(report).map(|remark| ("note news", remark)),
    };
    html! {
        <>
            if play.game.is_over() && play.viewing.is_none() {
                { banner(page, play, remark.map(|(_, words)| words)) }
            } else {
                { turn_and_note(play, remark) }
            }
            { offer_to_answer(page, report) }
            if let Some(words) = text::live::silence(report) {
                <div class="trouble ask">
                    <p class="note news">{ words }</p>
                    { button("button", Text::LivePutAside.get(), page.on(live::Message::PutAside.into())) }
                    { button("button primary", Text::LiveClaim.get(), act(page, Act::ClaimWin)) }
                </div>
            }
            // The dialog for the name has a field of its own.
            if screen.asks_name && page.dialog.is_none() {
                { name_to_give(page) }
            }
        </>
    }
}

pub fn offer_to_answer(page: &Page, report: &Report) -> Html {
    let Some((words, offer)) = text::live::question(report).zip(report.far.offer) else {
        return Html::default();
    };
    html! {
        <div class="trouble ask">
            <p class="note news">{ words }</p>
            { button("button", Text::LiveDecline.get(), act(page, Act::Decline(offer))) }
            { button("button primary", Text::LiveAccept.get(), act(page, Act::Accept(offer))) }
        </div>
    }
}

fn name_to_give(page: &Page) -> Html {
    let onsubmit = page.callback(|event: SubmitEvent| {
        event.prevent_default();
        live::Message::FinishName.into()
    });
    let on_typed = page.callback(|name| live::Message::SetName(name).into());
    html! {
        <form class="trouble ask" {onsubmit}>
            { name_field(Text::YourName, page.saved().name(), on_typed) }
            <button type="submit" class="button">{ Text::NamesDone }</button>
        </form>
    }
}
