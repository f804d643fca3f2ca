//! The picture of the trail, with an opponent at each bend and the player on it.

use baghchal::Level;
use baghchal_app::games::PlayerResult;
use yew::prelude::*;

use crate::board::Portrait;
use crate::page::Page;
use crate::text::{Text, ladder, opponents};
use crate::views::parts::{challenge, face, icon};

/// In the units of `art/pictures/trail.svg`, which is 360 by 1000.
const LOWEST_Y: u32 = 940;
const STEP_Y: u32 = 94;
const LEFT_X: u32 = 64;
const RIGHT_X: u32 = 296;

pub fn map(page: &Page) -> Html {
    html! {
        <div class="map picture-trail">
            <svg viewBox="0 0 360 1000" preserveAspectRatio="none" aria-hidden="true">
                <path class="casing" d={path_to(Level::Master)} />
                <path class="ahead" d={path_to(Level::Master)} />
                <path class="climbed" d={path_to(page.saved().next_rung())} />
            </svg>
            <ol reversed=true>
                for level in Level::ALL.into_iter().rev() {
                    { stop(page, level) }
                }
            </ol>
        </div>
    }
}

/// The path swings out at each stop, and crosses the picture halfway to the next.
fn path_to(last: Level) -> String {
    let mut path = format!("M{LEFT_X} 1000V{LOWEST_Y}");
    for index in 1..u32::from(last.number()) {
        let (from, to) = if index % 2 == 1 { (LEFT_X, RIGHT_X) } else { (RIGHT_X, LEFT_X) };
        let y = LOWEST_Y - index * STEP_Y;
        path += &format!("C{from} {} {to} {} {to} {y}", y + 4, y + STEP_Y - 4);
    }
    path
}

fn stop(page: &Page, level: Level) -> Html {
    let saved = page.saved();
    let is_next = level == saved.next_rung();
    let mut facts = vec![opponents::place(level).to_string()];
    facts.extend(ladder::wins(saved.total(level, PlayerResult::Win)));
    facts.extend(opponents::download(level));
    html! {
        <li aria-current={is_next.then_some("step")}>
            <button type="button" class="stop" title={opponents::about(level)} onclick={challenge(page, level)}>
                <span class="disc">
                    { face(level) }
                    if saved.has_passed(level) {
                        <span class="step done" role="img" aria-label={Text::Passed}>{ icon("check") }</span>
                    }
                </span>
                <span class="name">
                    <b>{ opponents::name(level) }</b>
                    <span class="muted">{ facts.join(" · ") }</span>
                    if let Some(landmark) = opponents::landmark(level) {
                        <span class="landmark">{ landmark }</span>
                    }
                </span>
            </button>
            if is_next {
                <span class="you"><Portrait side={saved.settings().side} /><b>{ Text::You }</b></span>
            }
        </li>
    }
}
