use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::route::Question;
use yew::prelude::*;

use crate::page::PageProps;
use crate::text::{Text, game};
use crate::views::parts::Modal;

#[component]
pub fn QuestionDialog(PageProps { page }: &PageProps) -> Html {
    let (title, consequence, yes) = match page.question {
        None => return Html::default(),
        Some(Question::Erase) => (Text::AskErase, Text::AskEraseBody, Text::YesErase),
        Some(Question::Draw) => (Text::AskDraw, Text::AskDrawBody, Text::LiveAccept),
        Some(Question::Resign) => {
            let loser = page.screen.game().map_or(Side::Goats, |game| game.own_side());
            (Text::AskResign, game::by_side(loser, Text::AskResignGoats, Text::AskResignTigers), Text::Resign)
        }
    };
    html! {
        <Modal page={page.clone()} {title} class="question" question={consequence}>
            <p>{ consequence }</p>
            <div class="row">
                <button type="button" class="button" onclick={page.on(Message::Decline)}>{ Text::Cancel }</button>
                <button type="button" class="button primary" onclick={page.on(Message::Confirm)}>{ yes }</button>
            </div>
        </Modal>
    }
}
