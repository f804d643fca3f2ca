//! The status line. Whose turn it is always stands first, and nothing takes its place.

use baghchal::Level;
use baghchal_app::Message;
use baghchal_app::games::Seat;
use baghchal_app::screens::play::{self, Hint, Play};
use yew::prelude::*;

use crate::page::Page;
use crate::text::{self, Text};
use crate::views::parts::meter;

pub fn status(page: &Page, play: &Play) -> Html {
    let turn = match play.viewing {
        Some(index) => text::play::viewing(play.game.game(), index),
        None => text::play::standing(&play.game),
    };
    let is_waiting = matches!(play.game.to_move(), Some(Seat::Computer(_)));
    html! {
        <>
            <p class={if is_waiting { "turn muted" } else { "turn" }}>{ turn }</p>
            if let Some((class, words)) = note(page, play) {
                <p {class}>{ words }</p>
            }
            { computer(page, play) }
        </>
    }
}

/// The most pressing thing to add, with its class.
fn note(page: &Page, play: &Play) -> Option<(&'static str, String)> {
    if let Some(objection) = play.objection {
        Some(("note refusal", text::objection(objection)))
    } else if play.viewing.is_some() {
        None
    } else if let Some(hint) = play.hint {
        Some(("note", text::play::hint(hint, page.context.download)))
    } else if play.is_movement_new() {
        Some(("note news", Text::MovementBegins.to_string()))
    } else {
        text::play::warning(&play.game).map(|warning| ("note warning", warning))
    }
}

/// Why the computer cannot move yet, or at all.
fn computer(page: &Page, play: &Play) -> Html {
    let is_master = matches!(play.game.seats.computer(), Some((_, Level::Master)));
    let download = page.context.download.filter(|_| is_master && !matches!(play.hint, Some(Hint::Thinking(_))));
    html! {
        if let Some(trouble) = play.trouble {
            <div class="trouble">
                <p class="note refusal">{ text::play::trouble(trouble) }</p>
                <button type="button" class="button" onclick={page.on(Message::Play(play::Message::RetryComputer))}>
                    { Text::ComputerRetry }
                </button>
                if is_master {
                    <button type="button" class="button primary" onclick={page.on(Message::Play(play::Message::UseHard))}>
                        { Text::ComputerPlayHard }
                    </button>
                }
            </div>
        } else if let Some(share) = download {
            <div class="trouble">
                <p class="note">{ Text::ComputerDownloading }</p>
                { meter(Text::ComputerDownloading.get(), share.into(), 100) }
            </div>
        }
    }
}
