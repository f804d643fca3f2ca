use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::line::Line;
use baghchal_app::screens::{Screen, play};
use yew::prelude::*;

use super::{facts::Facts, result, status, tips, tools};
use crate::page::PageProps;
use crate::text::Text;
use crate::views::parts::{BackupOffer, IconButton, MoveList, Stage, button};

#[component]
pub fn PlayScreen(PageProps { page }: &PageProps) -> Html {
    let Screen::Play(play) = &page.screen else { return Html::default() };
    let shows_result = play.game.is_over() && play.viewing.is_none();
    let game = play.game.game();
    let advice = match game.position().turn() {
        _ if !play.can_move() => Text::HistoryEmpty,
        Side::Goats if game.position().goats_in_hand() > 0 => Text::HistoryEmptyPlace,
        _ => Text::HistoryEmptyMove,
    };
    html! {
        <Stage
            page={page.clone()}
            title={if page.context.is_unsaved { Text::NotSaved } else { Text::AppName }}
            class={if shows_result { "game ended" } else { "game" }}
            bar={html! { <IconButton icon="flip" label={Text::TurnBoard} onclick={page.on(Message::Play(play::Message::TurnBoard))} /> }}
            overlay={result::petals(play)}
            status={if shows_result { result::banner(page, play) } else { status::status(page, play) }}
            moves={html! { <MoveList page={page.clone()} line={Line::of(game, play.shown())} {advice} last={Text::HistoryLast} /> }}
            tools={tools::tools(page, play)}
        >
            // A player who comes only by links may never see the home screen.
            if play.game.is_over() || play.game.seats.friend().is_some() {
                <BackupOffer page={page.clone()} />
            }
            <Facts page={page.clone()} />
            { button("button", Text::AnalysePosition.get(), page.go(play.analysis_after(play.shown()))) }
            if !play.game.is_over() {
                { tips::tip(&play.game) }
            }
        </Stage>
    }
}
