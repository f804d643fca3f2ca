//! A live game's board, with what stands beside it.

use baghchal_app::games::Seat;
use baghchal_app::navigation::Dialog;
use baghchal_app::screens::live::Live;
use yew::prelude::*;

use super::lobby::lobby;
use super::status::status;
use super::tools::{archive_tools, remove_button, tools};
use crate::page::Page;
use crate::text::{self, Text};
use crate::views::parts::{BackupOffer, button};
use crate::views::play::{banner, facts, game_stage};

pub fn live_screen(page: &Page, screen: &Live) -> Html {
    let Some((play, report)) = screen.play.as_ref().zip(screen.report()) else {
        return lobby(page, screen);
    };
    if screen.is_from_archive() {
        let result = banner(page, play, None);
        return game_stage(
            page,
            play,
            Text::LiveGame,
            result,
            archive_tools(page, play),
            facts(page, play),
        );
    }
    let is_playing = !play.game.seats.is_watched();
    let panel = html! {
        <>
            if play.game.clocks.is_none() && play.game.to_move() == Some(Seat::Away) {
                <BackupOffer page={page.clone()} />
            }
            { facts(page, play) }
            if is_playing && report.fixture.is_none() {
                { button("button", Text::YourName.get(), page.open(Dialog::Names)) }
            }
            { remove_button(page, screen) }
            if is_playing && !play.game.is_over() && play.game.clocks.is_none() {
                <p class="small muted">{ text::live::silence_rule() }</p>
            }
            <p class="small muted">{ Text::LivePrivacy }</p>
        </>
    };
    game_stage(
        page,
        play,
        Text::LiveGame,
        status(page, screen, play, report),
        tools(page, report, play),
        panel,
    )
}
