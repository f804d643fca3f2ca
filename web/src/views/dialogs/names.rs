use baghchal_app::Message;
use baghchal_app::games::Seat;
use baghchal_app::screens::{Screen, live, play};
use baghchal_app::storage::settings::SIDES;
use yew::prelude::*;

use crate::page::Page;
use crate::text::{Text, game};
use crate::views::parts::{Modal, button, name_field};

/// The names of those who play at this screen.
pub fn names(page: &Page) -> Html {
    html! {
        <Modal page={page.clone()} title={Text::Names}>
            if let Screen::Play(screen) = &page.screen {
                for side in SIDES.into_iter().filter(|&side| screen.game.seats.of(side) == Seat::Here) {
                    { name_field(if screen.game.seats.own_side().is_some() { Text::YourName } else { game::side(side) },
                        screen.game.name(side).unwrap_or_default(),
                        page.callback(move |name| play::Message::SetName(side, name).into())) }
                }
            } else {
                { name_field(Text::YourName, page.saved().name(), page.callback(|name| live::Message::SetName(name).into())) }
            }
            { button("button primary", Text::NamesDone.get(), page.on(Message::CloseDialog)) }
        </Modal>
    }
}
