use baghchal::Level;
use baghchal_app::Message;
use baghchal_app::dialogs::play_on;
use baghchal_app::games::Seat;
use baghchal_app::storage::settings::SIDES;
use yew::prelude::*;

use crate::page::PageProps;
use crate::text::{Text, game, ladder};
use crate::views::parts::{Choice, Modal, radio};

/// The terms for playing on from the board.
#[component]
pub fn PlayOn(PageProps { page }: &PageProps) -> Html {
    let terms = page.play_on;
    let on = |message: play_on::Message| page.on(Message::PlayOn(message));
    let levels = Level::ALL.into_iter().map(|rung| (Seat::Computer(rung), ladder::name(rung)));
    html! {
        <Modal page={page.clone()} title={Text::ReviewPlayOnTitle}>
            <Choice legend={Text::ReviewPlayAs}>
                for side in SIDES {
                    { radio("play-as", side == terms.side, on(play_on::Message::As(side)), game::side(side).into()) }
                }
            </Choice>
            <Choice legend={Text::ReviewAgainst} class="opponents">
                for (seat, name) in levels.chain([(Seat::Here, Text::ReviewFriend)]) {
                    { radio("against", seat == terms.opponent, on(play_on::Message::Against(seat)), name.into()) }
                }
            </Choice>
            if terms.opponent == Seat::Computer(Level::Master) {
                <p class="muted">{ game::about(Level::Master) }</p>
            }
            <button type="button" class="button primary" onclick={page.on(Message::PlayOn(play_on::Message::Start))}>
                { Text::ReviewPlayOn }
            </button>
        </Modal>
    }
}
