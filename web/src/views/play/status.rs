//! The status line. Whose turn it is always stands first, and nothing takes its place.

use baghchal_app::Message;
use baghchal_app::engines::Trouble;
use baghchal_app::games::Seat;
use baghchal_app::screens::play::{self, DrawOffer, Play};
use yew::prelude::*;

use crate::page::Page;
use crate::text::{self, Text};
use crate::views::parts::{button, download};

pub fn status(page: &Page, play: &Play) -> Html {
    if let Some(words) = text::play::loss(play) {
        return html! { <><p class="note">{ words }</p>{ computer(page, play) }</> };
    }
    let has_room = play.viewing.is_none() && note(play).is_none();
    let goal = if has_room { text::play::goal(play, page.saved()) } else { None };
    let on = |message: play::Message| page.on(message.into());
    html! {
        <>
            { turn_and_note(play, None) }
            if play.draw_offer == Some(DrawOffer::FromComputer) {
                <div class="trouble ask">
                    { button("button", Text::LiveDecline.get(), on(play::Message::DeclineDraw)) }
                    { button("button primary", Text::LiveAccept.get(), on(play::Message::OfferDraw)) }
                </div>
            } else if play.has_hards_hint() && page.context.download.is_none() {
                { button("button quiet note", &text::game::with_download_size(Text::HintGetMaster), page.on(Message::StartDownload)) }
            } else if has_room && play.loss().is_some() {
                { button("button quiet note", Text::LossShow.get(), on(play::Message::ShowLoss)) }
            } else if let Some(goal) = goal {
                <p class="note goal">{ goal }</p>
            }
            { computer(page, play) }
        </>
    }
}

/// `remark` is what a live game has to add, with its class.
pub fn turn_and_note(play: &Play, remark: Option<(&'static str, String)>) -> Html {
    let turn = match play.viewing {
        Some(index) => text::play::viewing(play.game.game(), index),
        None => text::play::standing(play),
    };
    let is_waiting = matches!(play.game.to_move(), Some(Seat::Computer(_)));
    html! {
        <>
            <p class={if is_waiting { "turn muted" } else { "turn" }}>{ turn }</p>
            for (class, words) in note(play).into_iter().chain(remark) {
                <p {class}>{ words }</p>
            }
        </>
    }
}

/// The most pressing thing to add, with its class.
fn note(play: &Play) -> Option<(&'static str, String)> {
    if let Some(objection) = play.objection {
        Some(("note refusal", text::objection(objection)))
    } else if play.viewing.is_some() {
        None
    } else if let Some(pending) = text::play::pending(play) {
        Some(("note news", pending))
    } else if let Some(offer) = text::play::draw_offer(play) {
        Some(("note news", offer))
    } else if let Some(hint) = text::play::hint(play) {
        Some(("note hint", hint))
    } else if let Some(ring) = text::play::ring(play) {
        Some(("note news", ring.to_string()))
    } else if play.is_movement_new() {
        Some(("note news", Text::MovementBegins.to_string()))
    } else {
        text::play::warning(&play.game).map(|warning| ("note warning", warning))
    }
}

/// Why the computer cannot move yet, or at all.
fn computer(page: &Page, play: &Play) -> Html {
    let is_master = play.game.seats.has_master();
    html! {
        if let Some(trouble) = play.trouble {
            <div class="trouble">
                <p class="note refusal">{ text::play::trouble(trouble) }</p>
                <button type="button" class="button" onclick={page.on(play::Message::RetryComputer.into())}>
                    if trouble == Trouble::NeedsDownload {
                        { text::game::with_download_size(Text::ComputerDownload) }
                    } else {
                        { Text::ComputerRetry }
                    }
                </button>
                if is_master {
                    <button type="button" class="button primary" onclick={page.on(play::Message::UseHard.into())}>
                        { Text::ComputerPlayHard }
                    </button>
                }
            </div>
        } else {
            { download(page) }
        }
    }
}
