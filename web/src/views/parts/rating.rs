//! One of the player's ratings, and its history.

use baghchal_app::learning::Rating;
use baghchal_app::time::Time;
use yew::prelude::*;

use crate::text::{Text, number};

/// The graph's scale begins and ends at a multiple of this.
const SCALE_STEP: u16 = 100;
/// In the drawing's own units. Chromium smears a line that is stretched far more one way.
const GRAPH_WIDTH: usize = 1000;

pub fn rating(name: Text, rating: &Rating, counted: Text, now: Time) -> Html {
    let mut about = counted.count(rating.results());
    if rating.is_provisional(now) {
        about = format!("{about} · {}", Text::RatingProvisional);
    }
    html! {
        <div class="rating">
            <h2>{ name }</h2>
            <b>{ number(rating.value()) }</b>
            <p class="small muted">{ about }</p>
            if rating.results() > 0 {
                { graph(&rating.history) }
            }
        </div>
    }
}

fn graph(history: &[u16]) -> Html {
    let (lowest, highest) =
        history.iter().fold((u16::MAX, 0), |(low, high), &one| (low.min(one), high.max(one)));
    let bottom = lowest / SCALE_STEP * SCALE_STEP;
    let top = (highest / SCALE_STEP + 1).saturating_mul(SCALE_STEP);
    let steps = (history.len() - 1).max(1);
    let point = |(index, rating): (usize, &u16)| {
        format!(" {} {}", GRAPH_WIDTH * index / steps, top - rating)
    };
    let points: String = history.iter().enumerate().map(point).collect();
    let label = Text::RatingGraph.with(&[&number(history[0]), &number(lowest), &number(highest)]);
    html! {
        <div class="chart" role="img" aria-label={label}>
            <div class="poles small muted"><span>{ number(top) }</span><span>{ number(bottom) }</span></div>
            <div class="plot">
                <svg viewBox={format!("0 0 {GRAPH_WIDTH} {}", top - bottom)} preserveAspectRatio="none">
                    <path d={format!("M{points}")} />
                </svg>
            </div>
        </div>
    }
}
