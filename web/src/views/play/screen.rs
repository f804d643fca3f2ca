use baghchal::{Repetition, Side};
use baghchal_app::Message;
use baghchal_app::board::MoveListView;
use baghchal_app::games::Seat;
use baghchal_app::navigation::{Dialog, Question};
use baghchal_app::screens::Screen;
use baghchal_app::screens::play::{self, DrawOffer, Play};
use yew::prelude::*;

use super::{facts::facts, result, status, tips, tools};
use crate::page::Page;
use crate::text::Text;
use crate::views::parts::{BackupOffer, IconButton, MoveList, Stage, button, petals};

pub fn play_screen(page: &Page, play: &Play) -> Html {
    let status = if shows_result(play) {
        result::banner(page, play, None)
    } else {
        status::status(page, play)
    };
    let panel = html! {
        <>
            // A player who comes only by links may never see the home screen.
            if play.game.to_move() == Some(Seat::Away) {
                <BackupOffer page={page.clone()} />
            }
            { facts(page, play) }
            if play.game.seats.has_master() && play.game.repetition() != Repetition::Draw {
                <p class="muted small">{ Text::NotExactUnderRule }</p>
            }
            <div class="row">
                { button("button", Text::NewGame.get(), page.open(Dialog::NewGame)) }
                { button("button", Text::AnalysePosition.get(), page.go(play.analysis_after(play.shown()))) }
                if !play.game.seats.is_watched() {
                    { button("button", Text::Names.get(), page.open(Dialog::Names)) }
                }
                { draw_button(page, play) }
            </div>
            if !play.game.is_over() {
                { tips::tip(&play.game) }
            }
        </>
    };
    game_stage(page, play, Text::AppName, status, tools::tools(page, play), panel)
}

fn draw_button(page: &Page, play: &Play) -> Html {
    if play.can_agree_draw() {
        return button("button", Text::OfferDraw.get(), page.on(Message::Ask(Question::Draw)));
    }
    if play.game.seats.computer().is_none() || !play.can_resign() {
        return Html::default();
    }
    // It stays through the computer's turn, so that the buttons beside it keep their places.
    let disabled = if play.can_offer_computer_draw() { None } else { Some("true") };
    html! {
        <button type="button" class="button" aria-disabled={disabled}
            onclick={page.on(play::Message::OfferDraw.into())}>{ Text::OfferDraw }</button>
    }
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
    let is_asking = matches!(&page.screen, Screen::Live(live) if live.is_asking())
        || play.draw_offer == Some(DrawOffer::FromComputer);
    let class = classes!(
        "game",
        play.game.is_over().then_some("over"),
        shows_result(play).then_some("ended"),
        is_asking.then_some("asking"),
    );
    let celebrates = play.has_just_ended && result::is_celebrated(play);
    let advice = match game.position().turn() {
        _ if !play.can_move() => Text::HistoryEmpty,
        Side::Goats if game.position().goats_in_hand() > 0 => Text::HistoryEmptyPlace,
        _ => Text::HistoryEmptyMove,
    };
    html! {
        <Stage
            page={page.clone()}
            {title}
            {class}
            bar={html! { <IconButton icon="flip" label={Text::TurnBoard} onclick={page.on(Message::TurnBoard)} /> }}
            overlay={celebrates.then(petals).unwrap_or_default()}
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
