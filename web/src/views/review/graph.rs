//! Who stood better, move by move. A slider lies over it, so that a finger, a key or a screen reader can pick a position.

use baghchal::Side;
use baghchal_app::Message;
use baghchal_app::screens::review::{self, Reviewing};
use baghchal_app::step::Step;
use baghchal_review::{Review, Verdict};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::board::Portrait;
use crate::page::Page;
use crate::text::{self, Text};

/// SVG paths in which x is the position's index, and y runs from -100 (the goats win) to 100.
#[derive(Default)]
struct Plot {
    area: String,
    /// The stretches between two exact verdicts.
    exact: String,
    estimated: String,
}

fn spot(verdicts: &[Verdict], index: usize) -> String {
    format!("{index} {}", -i32::from(verdicts[index].lean))
}

fn plot(verdicts: &[Verdict]) -> Plot {
    let mut plot = Plot { area: "M0 0".into(), ..Plot::default() };
    let mut was_exact = None;
    for index in 0..verdicts.len() {
        let line_to = format!("L{}", spot(verdicts, index));
        plot.area += &line_to;
        let Some(before) = index.checked_sub(1) else { continue };
        let is_exact = verdicts[before].exact && verdicts[index].exact;
        let path = if is_exact { &mut plot.exact } else { &mut plot.estimated };
        // An unbroken stretch is one stroke, or its dashes would begin again at every move.
        if was_exact.replace(is_exact) != Some(is_exact) {
            *path += &format!("M{}", spot(verdicts, before));
        }
        *path += &line_to;
    }
    plot.area += "V0";
    plot
}

pub fn graph(page: &Page, screen: &Reviewing, review: &Review) -> Html {
    let last = screen.game.played().len();
    let Plot { area, exact, estimated } = plot(&review.verdicts);
    let dots: String =
        review.turning_points.iter().map(|point| format!("M{}h0", spot(&review.verdicts, point.index))).collect();
    let oninput = page.callback(|event: InputEvent| {
        let index = event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or_default();
        Message::Review(review::Message::Step(Step::To(index)))
    });
    let paths = [
        ("area goats", area.clone()),
        ("area tigers", area),
        ("level", format!("M0 0H{last}")),
        ("estimate", estimated),
        ("exact", exact),
        ("cursor", format!("M{}-110v220", screen.index)),
        ("dot casing", dots.clone()),
        ("dot", dots),
    ];
    html! {
        <section class="box graph">
            <div class="poles"><Portrait side={Side::Goats} /><Portrait side={Side::Tigers} /></div>
            <div class="plot">
                <svg viewBox={format!("0 -110 {} 220", last.max(1))} preserveAspectRatio="none" aria-hidden="true">
                    for (class, d) in paths {
                        <path {class} {d} />
                    }
                </svg>
                <input type="range" max={last.to_string()} value={screen.index.to_string()} {oninput}
                    aria-label={Text::ReviewGraph} aria-valuetext={text::review::position(screen)} />
            </div>
            <div class="legend">
                <h2>{ Text::ReviewGraph }</h2>
                <small class="key exact">{ Text::ReviewExact }</small>
                if !screen.is_exact() {
                    <small class="key estimate">{ Text::ReviewEstimate }</small>
                }
            </div>
        </section>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_stretch_between_exact_verdicts_is_drawn_as_exact() {
        let verdicts = [(0, true), (10, false), (-30, false), (-100, true), (-100, true), (0, true)];
        let plot = plot(&verdicts.map(|(lean, exact)| Verdict { winner: None, exact, lean }));
        assert_eq!(plot.estimated, "M0 0L1 -10L2 30L3 100");
        assert_eq!(plot.exact, "M3 100L4 100L5 0");
    }
}
