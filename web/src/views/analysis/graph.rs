//! The estimated chances, move by move, over the exact verdicts. A slider lies on top, so that a
//! finger, a key or a screen reader can pick a position.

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

/// Half the height of the band of a proved draw.
const DRAW_BAND: i32 = 12;

// In these SVG paths x is the position's index, and y runs from -100 (the goats win) to 100.

fn spot(findings: &GameReview, index: usize) -> String {
    format!("{index} {}", -i32::from(findings.lean(index)))
}

fn estimate(findings: &GameReview) -> String {
    let spots: Vec<_> = (0..findings.verdicts.len()).map(|index| spot(findings, index)).collect();
    format!("M{}", spots.join("L"))
}

/// The stretches that are proved to have this winner. Each fills its winner's half, and a draw's
/// lies along the middle.
fn band(verdicts: &[Verdict], winner: Option<Side>) -> String {
    let (top, bottom) = match winner {
        Some(Side::Goats) => (-110, 0),
        Some(Side::Tigers) => (0, 110),
        None => (-DRAW_BAND, DRAW_BAND),
    };
    let is_within = |verdict: &Verdict| verdict.exact && verdict.winner == winner;
    let last = verdicts.len() as f32 - 1.0;
    let mut path = String::new();
    let mut start = 0.0_f32;
    for stretch in verdicts.chunk_by(|one, next| is_within(one) == is_within(next)) {
        let end = start + stretch.len() as f32;
        if is_within(&stretch[0]) {
            let left = (start - 0.5).max(0.0);
            let right = (end - 0.5).min(last);
            path += &format!("M{left} {top}H{right}V{bottom}H{left}z");
        }
        start = end;
    }
    path
}

fn slider(event: &Event) -> (HtmlInputElement, usize) {
    let slider: HtmlInputElement = event.target_unchecked_into();
    let index = slider.value().parse().unwrap_or_default();
    (slider, index)
}

pub fn graph(page: &Page, screen: &Analysis, findings: &GameReview) -> Html {
    let last = findings.game.moves().len();
    let shown = screen.index.min(screen.moves_of_game());
    let dots = |side: Option<Side>, are_mistakes: bool| -> String {
        let mut marked = findings.marked_moves(side);
        marked.retain(|&index| findings.mistake_at(index).is_some() == are_mistakes);
        marked.into_iter().map(|index| format!("M{}h0", spot(findings, index))).collect()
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
    let spoken = format!("{place} – {}", text::review::verdict(findings, shown));
    let paths = [
        ("band goats", band(&findings.verdicts, Some(Side::Goats))),
        ("band tigers", band(&findings.verdicts, Some(Side::Tigers))),
        ("band drawn", band(&findings.verdicts, None)),
        ("level", format!("M0 0H{last}")),
        ("estimate", estimate(findings)),
        ("cursor", format!("M{}-110v220", shown)),
        ("dot slight", dots(None, false)),
        ("dot hollow", dots(None, false)),
        ("dot", dots(None, true)),
        ("dot own casing", dots(screen.main_side(), true)),
        ("dot own", dots(screen.main_side(), true)),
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
                <small class="key estimate">{ Text::ReviewEstimate }</small>
                if findings.verdicts.iter().any(|verdict| verdict.exact) {
                    <small class="key exact">{ Text::ReviewExact }</small>
                }
            </div>
        </section>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_proved_verdicts_get_a_band() {
        let tigers = Some(Side::Tigers);
        let verdicts = [(None, true), (None, true), (None, false), (tigers, true), (tigers, true)];
        let verdicts = verdicts.map(|(winner, exact)| Verdict { winner, exact, lean: 0 });
        assert_eq!(band(&verdicts, None), "M0 -12H1.5V12H0z");
        assert_eq!(band(&verdicts, tigers), "M2.5 0H4V110H2.5z");
        assert_eq!(band(&verdicts, Some(Side::Goats)), "");
    }
}
