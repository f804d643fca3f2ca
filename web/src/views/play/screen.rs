use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::board::MoveListView;
use baghchal_app::navigation::{Dialog, Question};
use baghchal_app::screens::Screen;
use baghchal_app::screens::play::Play;
use yew::prelude::*;

use super::{facts::facts, result, status, tips, tools};
use crate::page::Page;
use crate::text::Text;
use crate::views::parts::{BackupOffer, IconButton, MoveList, Stage, button};

pub fn play_screen(page: &Page, play: &Play) -> Html {
    let status = if shows_result(play) {
        result::banner(page, play, None)
    } else {
        status::status(page, play)
    };
    let panel = html! {
        <>
            // A player who comes only by links may never see the home screen.
            if play.game.is_over() || play.game.seats.friend().is_some() {
                <BackupOffer page={page.clone()} />
            }
            { facts(page, play) }
            <div class="row">
                { button("button", Text::AnalysePosition.get(), page.go(play.analysis_after(play.shown()))) }
                if !play.game.seats.is_watched() {
                    { button("button", Text::Names.get(), page.open(Dialog::Names)) }
                }
                if play.can_offer_draw() {
                    { button("button", Text::OfferDraw.get(), page.on(Message::Ask(Question::Draw))) }
                }
            </div>
            if !play.game.is_over() {
                { tips::tip(&play.game) }
            }
        </>
    };
    game_stage(page, play, Text::AppName, status, tools::tools(page, play), panel)
}

/// What a game on this device and a live game have in common.
pub fn game_stage(
    page: &Page,
    play: &Play,
    title: Text,
    status: Html,
    tools: Html,
    panel: Html,
) -> Html {
    let game = play.game.game();
    let is_asking = matches!(&page.screen, Screen::Live(live) if live.is_asking());
    let advice = match game.position().turn() {
        _ if !play.can_move() => Text::HistoryEmpty,
        Side::Goats if game.position().goats_in_hand() > 0 => Text::HistoryEmptyPlace,
        _ => Text::HistoryEmptyMove,
    };
    html! {
        <Stage
            page={page.clone()}
            {title}
            class={classes!("game", shows_result(play).then_some("ended"), is_asking.then_some("asking"))}
            bar={html! { <IconButton icon="flip" label={Text::TurnBoard} onclick={page.on(Message::TurnBoard)} /> }}
            overlay={result::petals(play)}
            {status}
            moves={html! { <MoveList page={page.clone()} line={MoveListView::of(game, play.shown())} {advice} last={Text::HistoryLast} /> }}
            {tools}
        >
            { panel }
        </Stage>
    }
}

fn shows_result(play: &Play) -> bool {
    play.game.is_over() && play.viewing.is_none()
}
