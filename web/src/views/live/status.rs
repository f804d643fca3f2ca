//! The status line of a live game, where the other player's offers are answered.

use baghchal_app::Message;
use baghchal_app::screens::live;
use baghchal_app::screens::play::Play;
use baghchal_live::{Act, Connection, Report};
use yew::prelude::*;

use crate::page::Page;
use crate::text::{self, Text};
use crate::views::parts::button;
use crate::views::play::{banner, turn_and_note};

pub fn status(page: &Page, play: &Play, report: &Report) -> Html {
    let act = |act: Act| page.on(Message::Live(live::Message::Act(act)));
    let trouble = text::live::trouble(report);
    let question = text::live::question(report).zip(report.far.offer);
    let is_sending = report.unsent > 0 && matches!(report.connection, Connection::Online | Connection::Connecting);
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
            if let Some((words, offer)) = question {
                <div class="trouble ask">
                    <p class="note news">{ words }</p>
                    { button("button", Text::LiveDecline.get(), act(Act::Decline(offer))) }
                    { button("button primary", Text::LiveAccept.get(), act(Act::Accept(offer))) }
                </div>
            }
            if report.can_claim_flag {
                <div class="trouble ask">
                    <p class="note news">{ text::live::flag(report) }</p>
                    { button("button primary", Text::LiveClaim.get(), act(Act::ClaimFlag)) }
                </div>
            }
        </>
    }
}
