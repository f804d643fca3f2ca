//! The status line. Whose turn it is always stands first, and nothing takes its place.

use baghchal_app::engines::Trouble;
use baghchal_app::games::Seat;
use baghchal_app::screens::play::{self, Play};
use yew::prelude::*;

use crate::page::Page;
use crate::text::{self, Text};
use crate::views::parts::{button, download};

pub fn status(page: &Page, play: &Play) -> Html {
    let offers_loss = play.viewing.is_none() && play.loss().is_some() && note(play).is_none();
    html! {
        <>
            if let Some(words) = text::play::loss(play) {
                <p class="note">{ words }</p>
            } else {
                { turn_and_note(play, None) }
            }
            if offers_loss {
                { button("button quiet note", Text::LossShow.get(), page.on(play::Message::ShowLoss.into())) }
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
    } else if let Some(hint) = text::play::hint(play) {
        Some(("note hint", hint))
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
