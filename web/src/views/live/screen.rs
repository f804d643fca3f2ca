use baghchal_app::Message;
use baghchal_app::route::Dialog;
use baghchal_app::screens::live::{self, Live};
use yew::prelude::*;

use super::{lobby::lobby, status::status, tools::tools};
use crate::page::Page;
use crate::text::Text;
use crate::views::parts::{BackupOffer, button};
use crate::views::play::{facts, game_stage};

pub fn live_screen(page: &Page, screen: &Live) -> Html {
    let Some((play, followed)) = screen.play.as_ref().zip(screen.followed.as_ref()) else { return lobby(page, screen) };
    let panel = html! {
        <>
            if play.game.is_over() {
                <BackupOffer page={page.clone()} />
            }
            { facts(page, play) }
            if !play.game.seats.is_watched() {
                { button("button", Text::YourName.get(), page.open(Dialog::Names)) }
            }
            if followed.can_be_removed() {
                { button("button", Text::LiveRemove.get(), page.on(Message::Live(live::Message::Remove))) }
            }
            <p class="small muted">{ Text::LivePrivacy }</p>
        </>
    };
    game_stage(page, play, Text::LiveGame, status(page, play, &followed.report), tools(page, screen, play), panel)
}
