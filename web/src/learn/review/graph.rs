//! Who stood better, move by move. A slider lies over it, so that a finger, a key or a screen reader can pick a position.

use baghchal::Side;
use baghchal_review::Verdict;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::study::Study;
use crate::learn::activity::{Command, Desk};
use crate::{text::Text, ui};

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

#[inline(never)]
fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

pub fn view(study: &Study, desk: &Desk) -> Html {
    let Some(review) = &study.review else { return Html::default() };
    let (last, Plot { area, exact, estimated }) = (study.game.moves().len(), plot(&review.verdicts));
    let dots: String =
        review.turning_points.iter().map(|point| format!("M{}h0", spot(&review.verdicts, point.index))).collect();
    let paths = vec![
        path("area goats", area.clone()),
        path("area tigers", area),
        path("level", format!("M0 0H{last}")),
        path("estimate", estimated),
        path("exact", exact),
        path("cursor", format!("M{}-110v220", study.index)),
        path("dot casing", dots.clone()),
        path("dot", dots),
    ];
    let oninput = desk.send.reform(|event: InputEvent| {
        Command::Go(event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or_default())
    });
    let chart = html! {
        <div class="plot">
            <svg viewBox={format!("0 -110 {} 220", last.max(1))} preserveAspectRatio="none" aria-hidden="true">
                { ui::all(paths) }
            </svg>
            <input type="range" max={last.to_string()} value={study.index.to_string()} {oninput}
                aria-label={Text::ReviewGraph} aria-valuetext={study.describe_position()} />
        </div>
    };
    let legend = vec![
        ui::text("h2", "", Text::ReviewGraph.get()),
        ui::text("small", "key exact", Text::ReviewExact.get()),
        ui::text("small", "key estimate", Text::ReviewEstimate.get()),
    ];
    let sides = ui::group("poles", vec![ui::portrait(Side::Goats), ui::portrait(Side::Tigers)]);
    ui::element("section", "box graph", vec![sides, chart, ui::group("legend", legend)])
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
