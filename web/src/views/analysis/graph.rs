//! Who stood better, move by move. A slider lies over it, so that a finger, a key or a screen
//! reader can pick a position.

use baghchal::Side;
use baghchal_app::screens::analysis::{self, Analysis};
use baghchal_app::studies::GameReview;
use baghchal_review::Verdict;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::board::Portrait;
use crate::page::Page;
use crate::text::{self, Text};

/// A tap this many pixels from a mistake is meant for it.
const REACH: usize = 22;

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

fn slider(event: &Event) -> (HtmlInputElement, usize) {
    let slider: HtmlInputElement = event.target_unchecked_into();
    let index = slider.value().parse().unwrap_or_default();
    (slider, index)
}

pub fn graph(page: &Page, screen: &Analysis, findings: &GameReview) -> Html {
    let last = findings.game.moves().len();
    let shown = screen.index.min(screen.moves_of_game());
    let Plot { area, exact, estimated } = plot(&findings.verdicts);
    let dots = |side: Option<Side>| -> String {
        findings
            .mistakes_of(side)
            .iter()
            .map(|point| format!("M{}h0", spot(&findings.verdicts, point.index)))
            .collect()
    };
    let inspect = |index: usize| analysis::Message::Inspect(index).into();
    let oninput =
        page.callback(move |event: InputEvent| analysis::Message::Slide(slider(&event).1).into());
    let mistakes: Vec<usize> = findings.mistakes.iter().map(|point| point.index).collect();
    let onclick = page.callback(move |event: MouseEvent| {
        let (slider, index) = slider(&event);
        let pixels =
            |other: &usize| other.abs_diff(index) * slider.client_width() as usize / last.max(1);
        inspect(
            mistakes
                .iter()
                .copied()
                .min_by_key(pixels)
                .filter(|nearest| pixels(nearest) <= REACH)
                .unwrap_or(index),
        )
    });
    let place = shown.checked_sub(1).map_or(Text::ReviewStart.to_string(), |last| {
        text::game::numbered_move(&findings.game, last)
    });
    let spoken = format!("{place} – {}", text::review::verdict(findings.verdicts[shown]));
    let paths = [
        ("area goats", area.clone()),
        ("area tigers", area),
        ("level", format!("M0 0H{last}")),
        ("estimate", estimated),
        ("exact", exact),
        ("cursor", format!("M{}-110v220", shown)),
        ("dot", dots(None)),
        ("dot own casing", dots(screen.main_side())),
        ("dot own", dots(screen.main_side())),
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
                <input type="range" max={last.to_string()} value={shown.to_string()} {oninput} {onclick}
                    aria-label={Text::ReviewGraph} aria-valuetext={spoken} />
            </div>
            <div class="legend">
                <h2>{ Text::ReviewGraph }</h2>
                <small class="key exact">{ Text::ReviewExact }</small>
                if !findings.is_exact {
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
        let verdicts =
            [(0, true), (10, false), (-30, false), (-100, true), (-100, true), (0, true)];
        let plot = plot(&verdicts.map(|(lean, exact)| Verdict { winner: None, exact, lean }));
        assert_eq!(plot.estimated, "M0 0L1 -10L2 30L3 100");
        assert_eq!(plot.exact, "M3 100L4 100L5 0");
    }
}
