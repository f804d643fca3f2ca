//! A game's mistakes and inaccuracies, the player's own first.

use baghchal::Side;
use baghchal_app::screens::analysis::{self, Analysis};
use baghchal_app::studies::GameReview;
use yew::prelude::*;

use crate::board::Portrait;
use crate::page::Page;
use crate::text::{self, Text};
use crate::views::parts::IconButton;

pub fn mistakes(page: &Page, screen: &Analysis, findings: &GameReview) -> Html {
    let groups =
        screen.main_side().map_or(vec![None], |side| vec![Some(side), Some(side.opponent())]);
    let heading = |side: Option<Side>| match side {
        None => Text::ReviewMistakes,
        _ if side == screen.own_side() => Text::ReviewYourMistakes,
        Some(side) => {
            text::game::by_side(side, Text::ReviewGoatsMistakes, Text::ReviewTigersMistakes)
        }
    };
    html! {
        <section class="box">
            for side in groups {
                <h2>{ heading(side) }</h2>
                if findings.marked_moves(side).is_empty() {
                    <p class="none muted">{ if findings.is_exact { Text::ReviewNoneFound } else { Text::ReviewNoneProved } }</p>
                } else {
                    <ol class="turns">
                        for index in findings.marked_moves(side) {
                            { entry(page, screen, findings, index) }
                        }
                    </ol>
                }
            }
            if findings.is_exact {
                <p class="muted small">{ Text::ReviewAccuracyMeans }</p>
            }
            <p class="muted small">{ Text::ReviewRulesAside }</p>
        </section>
    }
}

fn entry(page: &Page, screen: &Analysis, findings: &GameReview, index: usize) -> Html {
    let on = |message: analysis::Message| page.on(message.into());
    let played = text::game::numbered_move(&findings.game, index);
    let is_mistake = findings.mistake_at(index).is_some();
    let is_shown = screen.index == index && index <= screen.moves_of_game();
    html! {
        <li class={is_shown.then_some("chosen")}>
            <button type="button" class="button entry quiet" onclick={on(analysis::Message::Inspect(index))}>
                <Portrait side={findings.mover(index)} />
                <span class="name">
                    <b>{ &played }<span aria-hidden="true">{ if is_mistake { "?" } else { "?!" } }</span></b>
                    <span class="muted">{ text::review::damage(findings, index) }</span>
                </span>
            </button>
            if is_mistake {
                <IconButton icon="restart" label={format!("{}: {played}", Text::LearnTryAgain)}
                    onclick={on(analysis::Message::TryAgain(index))} />
            }
        </li>
    }
}
