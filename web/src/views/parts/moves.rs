//! The moves of a line, each a way to its position: a strip under the board on a phone, and a list
//! on a wide screen.

use baghchal::{Move, Side};
use baghchal_app::Message;
use baghchal_app::board::Step;
use baghchal_app::board::{Flaw, MoveListView, Ply};
use baghchal_app::screens::analysis;
use gloo_events::EventListener;
use yew::prelude::*;

use super::buttons::IconButton;
use crate::dom;
use crate::page::Page;
use crate::text::{self, Text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Page,
    pub line: MoveListView,
    /// Stands in for the moves until there is one.
    pub advice: Text,
    /// Names the button that leads to the line's end.
    pub last: Text,
}

#[component]
pub fn MoveList(Props { page, line, advice, last }: &Props) -> Html {
    let shown = line.shown;
    let count = line.plies.len();
    // A review's marks come later, and push the move that is shown along the strip.
    let marks = line.plies.iter().filter(|ply| ply.flaw.is_some()).count();
    use_effect_with((page.screen.game().map(|game| game.id), shown, count, marks), |_| {
        dom::after_paint(|| _ = reveal_shown_move());
    });
    // A phone that is turned lays the list out anew.
    use_memo((), |()| EventListener::new(&dom::window(), "resize", |_| _ = reveal_shown_move()));
    let step = |step: Step| page.on(Message::Step(step));
    let onclick = {
        let page = page.clone();
        move |event: MouseEvent| meaning(&event).map_or((), |message| page.send(message))
    };
    html! {
        <section class="history" aria-label={Text::History}>
            if count == 0 {
                <p class="muted">{ *advice }</p>
            } else {
                <IconButton icon="first" label={Text::HistoryFirst} enabled={shown > 0} onclick={step(Step::First)} />
                <IconButton icon="previous" label={Text::HistoryPrevious} repeats=true
                    enabled={shown > 0} onclick={step(Step::Previous)} />
                <div class="moves" {onclick}>{ for line.plies.iter().enumerate().map(|(index, ply)| cell(ply, index, shown)) }</div>
                <IconButton icon="next" label={Text::HistoryNext} repeats=true
                    enabled={shown < count} onclick={step(Step::Next)} />
                <IconButton icon="last" label={*last} enabled={shown < count} onclick={step(Step::Last)} />
            }
        </section>
    }
}

/// The list has one handler, so that a long game costs no more to draw than its text.
fn meaning(event: &MouseEvent) -> Option<Message> {
    let button = dom::around(event, "button")?;
    let shows: usize = button.get_attribute("data-shows")?.parse().ok()?;
    Some(match button.get_attribute("data-branch") {
        Some(played) => analysis::Message::Branch(shows - 1, played.parse().ok()?).into(),
        None => Message::Step(Step::To(shows)),
    })
}

fn cell(ply: &Ply, index: usize, shown: usize) -> Html {
    let shows = (index + 1).to_string();
    // Only the moves by the position shown take a tab, since the buttons beside the list reach
    // every other.
    let tabindex = |is_stop: bool| if is_stop { "0" } else { "-1" };
    let class = classes!(ply.is_aside.then_some("aside"), ply.has_comment.then_some("noted"));
    let branch = |played: &Move| {
        html! {
            <button type="button" class="branch" data-shows={shows.clone()} data-branch={played.to_string()}
                tabindex={tabindex(index == shown || index + 1 == shown)} aria-label={Text::HistoryBranch.with(&[played])}>
                { format!("({played})") }
            </button>
        }
    };
    html! {
        <key={index}>
            if index == 0 || ply.number.side == Side::Goats {
                <span class={(ply.number.side == Side::Tigers).then_some("wide")}>{ text::number(ply.number) }</span>
            }
            <div>
                <button type="button" {class} data-shows={shows.clone()} aria-current={(index + 1 == shown).then_some("true")}
                    tabindex={tabindex(index + 1 == shown.max(1))}>
                    { ply.played.to_string() }
                    { ply.flaw.map(mark) }
                </button>
                { for ply.branches.iter().map(branch) }
            </div>
        </>
    }
}

fn mark(flaw: Flaw) -> Html {
    let (class, label, sign) = match flaw {
        Flaw::Own => ("flaw own", Text::HistoryMistake, "?"),
        Flaw::Opponents => ("flaw", Text::HistoryMistake, "?"),
        Flaw::Inaccuracy => ("flaw", Text::HistoryInaccuracy, "?!"),
    };
    html! { <b {class} role="img" aria-label={label}>{ sign }</b> }
}

/// Scrolls the list, and nothing around it, to the move that is shown.
fn reveal_shown_move() -> Option<()> {
    let list = dom::find(".moves")?;
    let shown = dom::find(".moves [tabindex='0']")?;
    list.set_scroll_left(shown.offset_left() + (shown.offset_width() - list.client_width()) / 2);
    list.set_scroll_top(shown.offset_top() + (shown.offset_height() - list.client_height()) / 2);
    Some(())
}
