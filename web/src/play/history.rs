//! The moves so far, each a way to its position.

use baghchal::Side;
use baghchal_records::MoveNumber;
use yew::prelude::*;

use crate::{app::App, dom, state::Action, text::Text, ui};

pub fn view(app: &App) -> Html {
    let (current, shown) = (app.current(), app.shown());
    let (game, count) = (&current.game, current.game.moves().len());
    if count == 0 {
        let position = game.position();
        let advice = match position.turn() {
            _ if !app.can_move() => Text::HistoryEmpty,
            Side::Goats if position.goats_in_hand() > 0 => Text::HistoryEmptyPlace,
            _ => Text::HistoryEmptyMove,
        };
        return frame(ui::text("p", "muted", advice.get()));
    }

    let mut cells = Vec::new();
    for (index, played) in game.moves().iter().enumerate() {
        let number = MoveNumber::of(game, index);
        if index == 0 || number.side == Side::Goats {
            let class = (number.side == Side::Tigers).then_some("wide");
            cells.push(html! { <span key={2 * index} {class}>{ number.to_string() }</span> });
        }
        // One tab stop for the list: the buttons above it reach every position.
        let is_current = index + 1 == shown;
        cells.push(html! {
            <button key={2 * index + 1} type="button" data-shows={(index + 1).to_string()} aria-current={is_current.then_some("true")}
                tabindex={if index + 1 == shown.max(1) { "0" } else { "-1" }}>{ played.to_string() }</button>
        });
    }
    let sender = app.clone();
    let onclick = move |event: MouseEvent| {
        if let Some(index) =
            dom::around(&event, "button").and_then(|move_| move_.get_attribute("data-shows")?.parse().ok())
        {
            sender.send(Action::View(index));
        }
    };
    let step = |icon, label, enabled, index| ui::icon_button(icon, label, enabled, app.on(Action::View(index)));
    let steps = vec![
        step("first", Text::HistoryFirst, shown > 0, 0),
        step("previous", Text::HistoryPrevious, shown > 0, shown.saturating_sub(1)),
        step("next", Text::HistoryNext, shown < count, shown + 1),
        step("last", Text::HistoryLast, shown < count, count),
    ];
    let list = html! { <div class="moves" {onclick}>{ ui::all(cells) }</div> };
    frame(ui::all(vec![ui::group("steps", steps), list]))
}

fn frame(content: Html) -> Html {
    ui::element("section", "box history", vec![ui::text("h2", "", Text::History.get()), content])
}

/// Scrolls the list, and nothing around it, to the move that is shown.
pub fn reveal_shown_move() -> Option<()> {
    let (list, shown) = (dom::find(".moves")?, dom::find(".moves [aria-current]")?);
    let lowest = shown.offset_top();
    let highest = lowest + shown.offset_height() - list.client_height();
    list.set_scroll_top(list.scroll_top().max(highest).min(lowest));
    Some(())
}
