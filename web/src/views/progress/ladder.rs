//! The ten opponents, from the summit down.

use baghchal::Level;
use baghchal_app::Message;
use baghchal_app::games::{PlayerResult, Seat, Seats};
use baghchal_app::storage::settings::{SIDES, Setting};
use yew::prelude::*;

use crate::page::Page;
use crate::text::{Text, game, ladder, number};
use crate::views::parts::{Choice, radio, step};

pub fn ladder(page: &Page) -> Html {
    let chosen = page.saved().settings().side;
    html! {
        <section class="box stack">
            <h2>{ Text::Ladder }</h2>
            <Choice legend={Text::ChooseSide}>
                for side in SIDES {
                    { radio("side", side == chosen, page.on(Message::Set(Setting::Side(side))), game::side(side).into()) }
                }
            </Choice>
            <ol class="syllabus" reversed=true>
                for rung in Level::ALL.into_iter().rev() {
                    { row(page, rung) }
                }
            </ol>
        </section>
    }
}

/// Starts a game against an opponent, on the side that the player has chosen.
pub fn challenge(page: &Page, rung: Level) -> Callback<MouseEvent> {
    page.on(Message::Start(Seats::against(page.saved().settings().side, Seat::Computer(rung))))
}

fn row(page: &Page, rung: Level) -> Html {
    let saved = page.saved();
    let mut name = ladder::name(rung).to_string();
    if rung.is_named() {
        name = format!("{name} · {}", ladder::place(rung));
    }
    html! {
        <li aria-current={(rung == saved.next_rung()).then_some("step")}>
            <button type="button" class="button quiet" onclick={challenge(page, rung)}>
                { step(rung.number().into(), saved.has_passed(rung)) }
                <span class="name"><b>{ name }</b><span class="muted">{ game::about(rung) }</span></span>
                <span class="figures">
                    <span>{ number(rung.rating()) }</span>
                    <span class="muted">{ ladder::wins(saved.total(rung, PlayerResult::Win)) }</span>
                </span>
            </button>
        </li>
    }
}
