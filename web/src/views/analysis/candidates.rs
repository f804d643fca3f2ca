//! Every legal move with its value, and the best line.

use baghchal::Side;
use baghchal_app::screens::analysis::{self, Analysis};
use baghchal_coach::Candidate;
use yew::prelude::*;

use crate::board::value_symbol;
use crate::page::Page;
use crate::text::{self, Text, game};
use crate::views::parts::{button, ornament};

/// The rest of the line comes as the player follows it.
const BEST_MOVES_SHOWN: usize = 5;

pub fn candidates(page: &Page, screen: &Analysis) -> Html {
    let shows_values = page.saved().settings().values;
    let all = screen.candidates(shows_values);
    if all.is_empty() {
        return Html::default();
    }
    html! {
        <>
            <section class="box stack">
                <h2>{ Text::AnalysisMoves.with(&[&game::side(screen.game.position().turn())]) }</h2>
                <ol class="candidates">{ for all.iter().map(|candidate| entry(page, screen, candidate)) }</ol>
                if all.iter().any(|candidate| candidate.chances.is_some()) {
                    <p class="muted small">{ Text::AnalysisRanking }</p>
                }
            </section>
            if shows_values && !screen.lacks_data() {
                <section class="box best">
                    <h2>{ Text::AnalysisBestLine }</h2>
                    if let Some(values) = screen.values().filter(|values| !values.line.is_empty()) {
                        <div class="best-line">
                            for (count, played) in (1..=BEST_MOVES_SHOWN).zip(&values.line) {
                                { button("button quiet", &played.to_string(), page.on(analysis::Message::FollowBest(count).into())) }
                            }
                        </div>
                        <p class="small">{ text::analysis::about_best_line(screen, values) }</p>
                    } else {
                        <p class="muted small">{ Text::AnalysisWorking }</p>
                    }
                </section>
            }
        </>
    }
}

fn entry(page: &Page, screen: &Analysis, candidate: &Candidate) -> Html {
    let name = candidate.played.to_string();
    let after = screen
        .game
        .position()
        .play(candidate.played)
        .ok()
        .filter(|after| after.turn() == Side::Tigers);
    let offers_goat = candidate.value.is_some()
        && after.is_some_and(|after| !after.threatened_goats().is_empty());
    let value = candidate.value.map(game::value).map(|value| {
        if offers_goat { Text::AnalysisOffersGoat.with(&[&value]) } else { value.to_string() }
    });
    html! {
        <li key={name.clone()}>
            <button type="button" class="button entry" data-move={name.clone()} data-value={candidate.value.map(|value| value.to_string())}
                onclick={page.on(analysis::Message::Branch(screen.index, candidate.played).into())}>
                { ornament("sign", value_symbol(candidate.value)) }
                <span class="name">
                    <span><b>{ name }</b>{ " " }<span class="difficulty">{ text::analysis::difficulty(candidate) }</span></span>
                    <span class="muted">{ value }</span>
                </span>
            </button>
        </li>
    }
}
