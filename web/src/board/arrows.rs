//! Moves drawn over the board.

use yew::prelude::*;

use super::geometry::{Orientation, Spot};
use crate::text;
use baghchal_app::board::{Arrow, Tone};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub arrows: Vec<Arrow>,
    #[prop_or_default]
    pub orientation: Orientation,
}

#[component]
pub fn Arrows(props: &Props) -> Html {
    html! {
        if !props.arrows.is_empty() {
            <svg class="arrows" viewBox="0 0 500 500" aria-hidden="true">
                for &arrow in props.arrows.iter().rev() {
                    <g class={class(arrow)}>
                        <path class="casing" d={outline(arrow, props.orientation)} />
                        <path d={outline(arrow, props.orientation)} />
                    </g>
                }
                { for numbers(&props.arrows, props.orientation) }
            </svg>
        }
    }
}

fn class(arrow: Arrow) -> Classes {
    let tone = match arrow.tone {
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Plain => "plain",
        Tone::Then(_) => "then",
    };
    classes!("arrow", tone, arrow.of.origin().is_none().then_some("placement"))
}

/// Says where each move comes in its line. A number stands at a corner of the point where its move
/// begins, which leaves the lines and their values in sight.
fn numbers(arrows: &[Arrow], orientation: Orientation) -> Vec<Html> {
    let mut numbers = Vec::new();
    for arrow in arrows {
        if let Tone::Then(turn) = arrow.tone {
            let Spot { x, y } = orientation.centre(arrow.of.origin().unwrap_or(arrow.of.target()));
            // Several moves may begin on one point, so each number has a corner of its own. The
            // fourth corner is for a placement's value.
            let spot = match turn {
                1 => Spot { x: x - 22, y: y + 24 },
                2 => Spot { x: x - 22, y: y - 24 },
                _ => Spot { x: x + 22, y: y + 24 },
            };
            numbers.push(html! {
                <g transform={format!("translate({} {})", spot.x, spot.y)}>
                    <circle r="15" />
                    <text y="7">{ text::number(turn) }</text>
                </g>
            });
        }
    }
    numbers
}

fn outline(arrow: Arrow, orientation: Orientation) -> String {
    let target = orientation.centre(arrow.of.target());
    match arrow.of.origin() {
        Some(origin) => line_with_head(orientation.centre(origin), target),
        None => ring(target, arrow.tone),
    }
}

/// A placement is a ring round an arrow that points down or, if it is a bad one, round a cross.
fn ring(Spot { x, y }: Spot, tone: Tone) -> String {
    let sign = match tone {
        Tone::Good | Tone::Plain => "m34-16v31m-12-12l12 12 12-12",
        Tone::Bad => "m23-11l22 22m0-22l-22 22",
        Tone::Then(_) => "",
    };
    format!("M{x} {y}m-34 0a34 34 0 1 0 68 0a34 34 0 1 0-68 0{sign}")
}

fn line_with_head(from: Spot, Spot { x, y }: Spot) -> String {
    // `(dx, dy)` points along the move, and is about as long on a diagonal as on a row.
    let size = if x != from.x && y != from.y { 13 } else { 18 };
    let dx = (x - from.x).signum() * size;
    let dy = (y - from.y).signum() * size;
    let tail = format!("{} {}", from.x + 2 * dx, from.y + 2 * dy);
    let left_barb = format!("{} {}", x - dx + dy, y - dy - dx);
    let right_barb = format!("{} {}", x - dx - dy, y - dy + dx);
    format!("M{tail}L{x} {y}M{left_barb}L{x} {y}L{right_barb}")
}
