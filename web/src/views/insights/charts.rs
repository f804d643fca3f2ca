//! The pictures. Each has its figures as text too.

use baghchal_app::insights::Tally;
use yew::prelude::*;

use crate::text::{Text, game, number};

const GRAPH_WIDTH: usize = 400;

/// One bar, shared between the wins, the draws and the losses.
pub fn results(tally: Tally) -> Html {
    let parts = [
        ("won", Text::Won, tally.won),
        ("drawn", Text::Drawn, tally.drawn),
        ("lost", Text::Lost, tally.lost),
    ];
    html! {
        <ul class="shares">
            for (class, name, count) in parts {
                if count > 0 {
                    <li {class} style={format!("flex-grow:{count}")}><b>{ number(count) }</b>{ name }</li>
                }
            }
        </ul>
    }
}

pub fn over_time(periods: &[Tally]) -> Html {
    if periods.len() < 2 {
        return Html::default();
    }
    let scores: Vec<_> = periods.iter().map(|period| period.score()).collect();
    let accuracies: Vec<_> = periods.iter().map(|period| period.accuracy()).collect();
    let mut label = spoken(Text::InsightsScore, &scores);
    if accuracies.iter().any(Option::is_some) {
        label = format!("{label} {}", spoken(Text::InsightsAccuracy, &accuracies));
    }
    html! {
        <div class="chart" role="img" aria-label={label}>
            <div class="poles small muted">
                for percent in [100, 0] {
                    <span>{ Text::InsightsPercent.count(percent) }</span>
                }
            </div>
            <div class="plot">
                <svg viewBox={format!("0 0 {GRAPH_WIDTH} 100")} preserveAspectRatio="none">
                    <path class="score" d={line(&scores)} />
                    <path d={line(&accuracies)} />
                </svg>
            </div>
            <p class="legend small muted">
                <span>{ Text::InsightsEarlier }</span>
                <span class="score">{ Text::InsightsScore }</span>
                <span class="accuracy">{ Text::InsightsAccuracy }</span>
                <span>{ Text::InsightsLater }</span>
            </p>
        </div>
    }
}

fn spoken(name: Text, percents: &[Option<usize>]) -> String {
    let known = percents.iter().flatten().map(|percent| Text::InsightsPercent.count(percent));
    Text::InsightsOverTime.with(&[&name, &game::list(known)])
}

fn line(percents: &[Option<usize>]) -> String {
    let mut path = String::new();
    for (index, percent) in percents.iter().enumerate() {
        let Some(percent) = percent else { continue };
        let command = if path.is_empty() { 'M' } else { 'L' };
        let x = GRAPH_WIDTH * index / (percents.len() - 1);
        path += &format!("{command}{x} {}", 100 - percent);
    }
    path
}

/// A column for each stage of the game.
pub fn goats_lost(counts: [usize; 5]) -> Html {
    let range = |from: u8, to: u8| format!("{}–{}", number(from), number(to));
    let stages = [
        range(1, 5),
        range(6, 10),
        range(11, 15),
        range(16, 19),
        Text::InsightsAllPlaced.to_string(),
    ];
    let most = counts.into_iter().max().unwrap_or(0).max(1);
    html! {
        <>
            <dl class="stages">
                for (stage, count) in stages.into_iter().zip(counts) {
                    <div>
                        <dt>{ stage }</dt>
                        <dd>{ number(count) }<i style={format!("height:{}px", 2 + 80 * count / most)} /></dd>
                    </div>
                }
            </dl>
            <p class="axis small muted">{ Text::InsightsPlaced }</p>
        </>
    }
}
