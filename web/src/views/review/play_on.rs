use baghchal::Level;
use baghchal_app::Message;
use baghchal_app::games::Seat;
use baghchal_app::screens::{Screen, review};
use baghchal_app::settings::{LEVELS, SIDES};
use yew::prelude::*;

use crate::page::PageProps;
use crate::text::{Text, game};
use crate::views::parts::{Choice, Modal, radio};

/// The terms for playing on from the board.
#[component]
pub fn PlayOn(PageProps { page }: &PageProps) -> Html {
    let Screen::Review(screen) = &page.screen else { return Html::default() };
    let on = |message: review::Message| page.on(Message::Review(message));
    let levels = LEVELS.into_iter().map(|level| (Seat::Computer(level), game::level(level)));
    html! {
        <Modal page={page.clone()} title={Text::ReviewPlayOnTitle}>
            <Choice legend={Text::ReviewPlayAs}>
                for side in SIDES {
                    { radio("play-as", side == screen.play_as, on(review::Message::PlayOnAs(side)), game::side(side).into()) }
                }
            </Choice>
            <Choice legend={Text::ReviewAgainst}>
                for (seat, name) in levels.chain([(Seat::Here, Text::ReviewFriend)]) {
                    { radio("against", seat == screen.play_against, on(review::Message::PlayOnAgainst(seat)), name.into()) }
                }
            </Choice>
            if screen.play_against == Seat::Computer(Level::Master) {
                <p class="muted">{ game::with_download_size(Text::AboutMaster) }</p>
            }
            <button type="button" class="button primary" onclick={page.on(Message::Review(review::Message::PlayOn))}>
                { Text::ReviewPlayOn }
            </button>
        </Modal>
    }
}
