//! The turning points.

use baghchal_app::Message;
use baghchal_app::screens::review::{self, Mode, Reviewing};
use baghchal_review::TurningPoint;
use yew::prelude::*;

use crate::board::Portrait;
use crate::page::Page;
use crate::text::{self, Text};
use crate::views::parts::IconButton;

pub fn findings(page: &Page, screen: &Reviewing) -> Html {
    html! {
        <section class="box">
            <h2>{ Text::ReviewTurningPoints }</h2>
            if screen.turning_points().is_empty() {
                <p>{ if screen.is_exact() { Text::ReviewNoneFound } else { Text::ReviewNoneProved } }</p>
            } else {
                <ol class="turns">
                    for point in screen.turning_points() {
                        { entry(page, screen, point) }
                    }
                </ol>
            }
            if let Some(words) = text::review::unfair_draw(screen) {
                <p class="caveat">{ words }</p>
            }
            <p class="muted small">{ Text::ReviewRulesAside }</p>
        </section>
    }
}

/// The punishment shows only once the entry is chosen, so that "Try again" can come unspoilt.
fn entry(page: &Page, screen: &Reviewing, point: &TurningPoint) -> Html {
    let on = |message: review::Message| page.on(Message::Review(message));
    let is_chosen = screen.index == point.index;
    let punishment = text::review::punishment(screen, point).filter(|_| is_chosen && screen.mode == Mode::Browsing);
    html! {
        <li class={is_chosen.then_some("chosen")}>
            <button type="button" class="button entry quiet" onclick={on(review::Message::Inspect(point.index))}>
                <Portrait side={text::review::mover(screen, point)} />
                <span class="name">
                    <b>{ text::game::numbered_move(screen.game.game(), point.index) }</b>
                    <span class="muted">{ text::review::damage(screen, point) }</span>
                </span>
            </button>
            <IconButton icon="restart" label={Text::LearnTryAgain} onclick={on(review::Message::TryAgain(point.index))} />
            if let Some(line) = punishment {
                <div class="punishment">
                    <p>{ line }</p>
                    <button type="button" class="button" onclick={on(review::Message::Watch)}>{ Text::ReviewWatch }</button>
                </div>
            }
        </li>
    }
}
