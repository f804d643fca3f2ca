use baghchal_app::Message;
use baghchal_app::screens::{Screen, play};
use yew::prelude::*;

use super::{facts::Facts, moves::MoveList, result, status, tips, tools};
use crate::page::PageProps;
use crate::text::Text;
use crate::views::parts::{BackupOffer, IconButton, Stage};

#[component]
pub fn PlayScreen(PageProps { page }: &PageProps) -> Html {
    let Screen::Play(play) = &page.screen else { return Html::default() };
    let shows_result = play.game.is_over() && play.viewing.is_none();
    html! {
        <Stage
            page={page.clone()}
            title={if page.context.is_unsaved { Text::NotSaved } else { Text::AppName }}
            class={if shows_result { "game ended" } else { "game" }}
            bar={html! { <IconButton icon="flip" label={Text::TurnBoard} onclick={page.on(Message::Play(play::Message::TurnBoard))} /> }}
            overlay={result::petals(play)}
            status={if shows_result { result::banner(page, play) } else { status::status(page, play) }}
            moves={html! { <MoveList page={page.clone()} /> }}
            tools={tools::tools(page, play)}
        >
            // A player who comes only by links may never see the home screen.
            if play.game.is_over() || play.game.seats.friend().is_some() {
                <BackupOffer page={page.clone()} />
            }
            <Facts page={page.clone()} />
            if !play.game.is_over() {
                { tips::tip(&play.game) }
            }
        </Stage>
    }
}
