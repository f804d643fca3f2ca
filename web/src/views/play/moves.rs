//! The moves so far, each a way to its position: a strip under the board on a phone, and a list on a wide screen.

use baghchal::{Game, Side};
use baghchal_app::Message;
use baghchal_app::screens::{Screen, play};
use baghchal_app::step::Step;
use baghchal_records::MoveNumber;
use yew::prelude::*;

use crate::dom;
use crate::page::PageProps;
use crate::text::{self, Text};
use crate::views::parts::IconButton;

#[component]
pub fn MoveList(PageProps { page }: &PageProps) -> Html {
    let place = page.shared_game().map(|(game, shown)| (game.id, shown));
    use_effect_with(place, |_| dom::after_paint(Box::new(|| _ = reveal_shown_move())));

    let Screen::Play(play) = &page.screen else { return Html::default() };
    let (game, shown) = (play.game.game(), play.shown());
    let count = game.moves().len();
    let step = |step: Step| page.on(Message::Play(play::Message::Step(step)));
    let onclick = {
        let page = page.clone();
        move |event: MouseEvent| {
            let index =
                dom::around(&event, "button").and_then(|button| button.get_attribute("data-shows")?.parse().ok());
            if let Some(index) = index {
                page.send(Message::Play(play::Message::Step(Step::To(index))));
            }
        }
    };
    let advice = match game.position().turn() {
        _ if !play.can_move() => Text::HistoryEmpty,
        Side::Goats if game.position().goats_in_hand() > 0 => Text::HistoryEmptyPlace,
        _ => Text::HistoryEmptyMove,
    };
    html! {
        <section class="history" aria-label={Text::History}>
            if count == 0 {
                <p class="muted">{ advice }</p>
            } else {
                <IconButton icon="first" label={Text::HistoryFirst} enabled={shown > 0} onclick={step(Step::First)} />
                <IconButton icon="previous" label={Text::HistoryPrevious} enabled={shown > 0} onclick={step(Step::Previous)} />
                <div class="moves" {onclick}>{ for (0..count).map(|index| cell(game, index, shown)) }</div>
                <IconButton icon="next" label={Text::HistoryNext} enabled={shown < count} onclick={step(Step::Next)} />
                <IconButton icon="last" label={Text::HistoryLast} enabled={shown < count} onclick={step(Step::Last)} />
            }
        </section>
    }
}

fn cell(game: &Game, index: usize, shown: usize) -> Html {
    let number = MoveNumber::of(game, index);
    // The list is one tab stop, since the buttons beside it reach every position.
    let tabindex = if index + 1 == shown.max(1) { "0" } else { "-1" };
    html! {
        <key={index}>
            if index == 0 || number.side == Side::Goats {
                <span class={(number.side == Side::Tigers).then_some("wide")}>{ text::number(number) }</span>
            }
            <button type="button" data-shows={(index + 1).to_string()} aria-current={(index + 1 == shown).then_some("true")} {tabindex}>
                { game.moves()[index].to_string() }
            </button>
        </>
    }
}

/// Scrolls the list, and nothing around it, to the move that is shown.
fn reveal_shown_move() -> Option<()> {
    let (list, shown) = (dom::find(".moves")?, dom::find(".moves [tabindex='0']")?);
    list.set_scroll_left(shown.offset_left() + (shown.offset_width() - list.client_width()) / 2);
    list.set_scroll_top(shown.offset_top() + (shown.offset_height() - list.client_height()) / 2);
    Some(())
}
