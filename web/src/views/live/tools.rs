//! The buttons by the board of a live game, and its greetings.

use baghchal_app::Message;
use baghchal_app::route::{Dialog, LiveChoice, Question, Route};
use baghchal_app::screens::live::{self, Live};
use baghchal_app::screens::play::Play;
use baghchal_live::{Act, Greeting, Offer};
use yew::prelude::*;

use crate::page::Page;
use crate::text::{self, Text};
use crate::views::parts::{Modal, Tool, button};

pub fn tools(page: &Page, screen: &Live, play: &Play) -> Html {
    let offer = |icon: &'static str, label: Text, offer: Offer| {
        // To offer what is on offer is to agree. But each player's takeback is of their own move.
        let is_returned =
            offer != Offer::Takeback && screen.report().is_some_and(|report| report.far.offer == Some(offer));
        let enabled = is_returned || screen.report().is_some_and(|report| report.can_offer.contains(&offer));
        let onclick = act(page, if is_returned { Act::Accept(offer) } else { Act::Offer(offer) });
        html! { <Tool {icon} {label} {enabled} primary={enabled && !is_returned && offer == Offer::Rematch} {onclick} /> }
    };
    // A friend who has left a finished game may never hear of a rematch.
    let is_unanswered = screen.report().is_some_and(|report| report.near.offer.is_some() && !report.far.is_present);
    html! {
        <>
            if play.game.is_over() {
                <Tool icon="review" label={Text::ReviewGame} onclick={page.go(Route::Review(play.game.id))} />
            }
            if !play.game.seats.is_watched() {
                if play.game.is_over() && is_unanswered {
                    <Tool icon="send" label={Text::InviteFriend} primary=true onclick={page.go(Route::Live(LiveChoice::Invite))} />
                } else if play.game.is_over() {
                    { offer("play", Text::Rematch, Offer::Rematch) }
                } else {
                    { offer("undo", Text::LiveTakeback, Offer::Takeback) }
                    { offer("draw", Text::OfferDraw, Offer::Draw) }
                    <Tool icon="resign" label={Text::Resign} onclick={page.on(Message::Ask(Question::Resign))} />
                }
                <Tool icon="greet" label={Text::LiveGreet} onclick={page.open(Dialog::Greetings)} />
            }
            <Tool icon="share" label={Text::Share} onclick={page.open(Dialog::Share)} />
        </>
    }
}

pub fn greetings(page: &Page) -> Html {
    html! {
        <Modal page={page.clone()} title={Text::LiveGreet} class="question">
            <div class="row">
                for greeting in Greeting::ALL {
                    { button("button", text::live::greeting(greeting).get(), act(page, Act::Greet(greeting))) }
                }
            </div>
        </Modal>
    }
}

fn act(page: &Page, act: Act) -> Callback<MouseEvent> {
    page.on(Message::Live(live::Message::Act(act)))
}
