//! Asks before something that cannot be taken back.

use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::dialogs::games::GameLists;
use baghchal_app::navigation::Question;
use yew::prelude::*;

use crate::page::PageProps;
use crate::text::{Text, game};
use crate::views::parts::Modal;

#[component]
pub fn QuestionDialog(PageProps { page }: &PageProps) -> Html {
    let (title, consequence, yes) = match page.question {
        None => return Html::default(),
        Some(Question::Erase) => (Text::AskErase, Text::AskEraseBody.to_string(), Text::YesErase),
        Some(Question::MakeRoom) => {
            let count = GameLists::oldest(page.saved()).len();
            (Text::AskMakeRoom, Text::AskMakeRoomBody.count(count), Text::YesDelete)
        }
        Some(Question::GiveUpSeat) => {
            (Text::AskGiveUpSeat, Text::AskGiveUpSeatBody.to_string(), Text::LiveRemove)
        }
        Some(Question::Draw) => (Text::AskDraw, Text::AskDrawBody.to_string(), Text::LiveAccept),
        Some(Question::Resign) => {
            let loser = page.screen.game().map_or(Side::Goats, |game| game.own_side());
            (
                Text::AskResign,
                game::by_side(loser, Text::AskResignGoats, Text::AskResignTigers).to_string(),
                Text::Resign,
            )
        }
    };
    html! {
        <Modal page={page.clone()} {title} class="question" question={consequence.clone()}>
            <p>{ consequence }</p>
            <div class="row">
                <button type="button" class="button" onclick={page.on(Message::Decline)}>{ Text::Cancel }</button>
                <button type="button" class="button primary" onclick={page.on(Message::Confirm)}>{ yes }</button>
            </div>
        </Modal>
    }
}
