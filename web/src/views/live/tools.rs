//! The buttons by the board of a live game, and its greetings.

use baghchal_app::Message;
use baghchal_app::navigation::{Dialog, Question, Route};
use baghchal_app::screens::live::{self, Live};
use baghchal_app::screens::play::Play;
use baghchal_live::{Act, Greeting, Offer, Report};
use yew::prelude::*;

use crate::page::Page;
use crate::text::{self, Text};
use crate::views::parts::{Modal, Tool, button};

pub fn tools(page: &Page, report: &Report, play: &Play) -> Html {
    let is_playing = !play.game.seats.is_watched();
    // A friend who has left a finished game may never hear of a rematch.
    let is_unanswered = report.near.offer == Some(Offer::Rematch) && !report.far.is_present;
    let is_in_room = page.club_place().is_some();
    // After a reload, the game of a finished pairing no longer knows that it was one.
    let counts = report.fixture.as_ref().map_or(is_in_room, |fixture| !fixture.is_friendly);
    html! {
        <>
            if play.game.is_over() {
                { review(page, play) }
                if is_playing && !counts {
                    { offer(page, report, Offer::Rematch) }
                }
                if is_in_room {
                    { back_to_room(page, counts) }
                } else if is_unanswered {
                    { invite_again(page, play) }
                }
            } else if is_playing {
                if !counts {
                    { offer(page, report, Offer::Takeback) }
                }
                { offer(page, report, Offer::Draw) }
                if report.can_abort {
                    <Tool icon="close" label={Text::LiveAbort} onclick={act(page, Act::Abort)} />
                } else {
                    <Tool icon="resign" label={Text::Resign} onclick={page.on(Message::Ask(Question::Resign))} />
                }
            }
            if is_playing {
                <Tool icon="greet" label={Text::LiveGreet} onclick={page.open(Dialog::Greetings)} />
            }
            <Tool icon="share" label={Text::Share} onclick={page.open(Dialog::Share)} />
        </>
    }
}

/// For a finished game that no relay has sent.
pub fn archive_tools(page: &Page, play: &Play) -> Html {
    html! {
        <>
            { review(page, play) }
            { if page.club_place().is_some() { back_to_room(page, true) } else { invite_again(page, play) } }
            <Tool icon="share" label={Text::Share} onclick={page.open(Dialog::Share)} />
        </>
    }
}

pub fn remove_button(page: &Page, screen: &Live) -> Html {
    if !screen.followed.as_ref().is_some_and(|followed| followed.can_be_removed()) {
        return Html::default();
    }
    let message = if screen.has_seat() {
        Message::Ask(Question::GiveUpSeat)
    } else {
        live::Message::Remove.into()
    };
    button("button", Text::LiveRemove.get(), page.on(message))
}

/// A round that the player has deleted has no review.
fn review(page: &Page, play: &Play) -> Html {
    let enabled = page.saved().game(play.game.id).is_some();
    html! { <Tool icon="review" label={Text::ReviewGame} {enabled} onclick={page.go(Route::Review(play.game.id))} /> }
}

/// In a club's room, this leads to the player's next game if there is one.
fn back_to_room(page: &Page, primary: bool) -> Html {
    html! { <Tool icon="next" label={Text::LiveGoOn} {primary} onclick={page.on(Message::Leave)} /> }
}

fn invite_again(page: &Page, play: &Play) -> Html {
    html! { <Tool icon="send" label={Text::InviteFriend} onclick={page.go(play.invitation_to_rematch(page.saved()))} /> }
}

fn offer(page: &Page, report: &Report, offer: Offer) -> Html {
    let (icon, label) = match offer {
        Offer::Draw => ("draw", Text::OfferDraw),
        Offer::Takeback => ("undo", Text::LiveTakeback),
        Offer::Rematch => ("play", Text::Rematch),
    };
    // To offer what is on offer is to agree. But each player's takeback is of their own move.
    let is_returned = offer != Offer::Takeback && report.far.offer == Some(offer);
    let enabled = is_returned || report.can_offer.contains(&offer);
    let primary = enabled && !is_returned && offer == Offer::Rematch;
    let onclick = act(page, if is_returned { Act::Accept(offer) } else { Act::Offer(offer) });
    html! { <Tool {icon} {label} {enabled} {primary} {onclick} /> }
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

pub fn act(page: &Page, act: Act) -> Callback<MouseEvent> {
    page.on(live::Message::Act(act).into())
}
