//! The moves' values, each a shape and a colour. A move that would lose a goat gets a small cross.

use std::rc::Rc;

use baghchal::{Move, Value};
use baghchal_app::board::BoardView;
use yew::prelude::*;

use super::geometry::{Orientation, Spot};
use crate::text;

/// The id of the drawing in `art/icons.svg`.
pub fn value_symbol(value: Option<Value>) -> &'static str {
    match value {
        Some(Value::Win) => "value-win",
        Some(Value::Draw) => "value-draw",
        Some(Value::Loss) => "value-loss",
        _ => "value-unknown",
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: Rc<BoardView>,
}

#[component]
pub fn Values(Props { view }: &Props) -> Html {
    let marks = &view.marks;
    let best = marks.chances.iter().map(|&(_, percent)| percent).max().unwrap_or_default();
    let values = marks.values.iter().map(|&(played, value)| {
        let (spot, size) = place(view, played);
        match marks.chances.iter().find(|(other, _)| *other == played) {
            Some(&(_, percent)) => chances(spot, size, percent, best - percent),
            None => symbol(spot, size, value),
        }
    });
    let orientation = Orientation { flipped: view.flipped };
    let risk = |&played: &Move| symbol(orientation.approach(played, 36), 24, Some(Value::Loss));
    let risks = marks.risky.iter().map(risk);
    // It is there even when empty. Yew draws a new scene's pieces before it tells the arrows what
    // now follows them, and panics if that has gone.
    html! { <svg class="values" viewBox="0 0 500 500" aria-hidden="true">{ for values.chain(risks) }</svg> }
}

/// Where a move's mark goes, and its size. A step's lies on its own line, since several pieces may
/// reach one point, and far enough back to leave an arrow's head in sight. A placement's makes way
/// for an arrow that ends on its point.
fn place(view: &BoardView, played: Move) -> (Spot, i32) {
    let Spot { x, y } = Orientation { flipped: view.flipped }.approach(played, 46);
    if played.origin().is_some() {
        (Spot { x, y }, 36)
    } else if view.arrows.iter().any(|arrow| arrow.of.target() == played.target()) {
        (Spot { x: x + 32, y: y - 32 }, 32)
    } else {
        (Spot { x, y }, 42)
    }
}

fn symbol(Spot { x, y }: Spot, size: i32, value: Option<Value>) -> Html {
    let place = format!("translate({} {})", x - size / 2, y - size / 2);
    html! { <use href={format!("#{}", value_symbol(value))} transform={place} width={size.to_string()} height={size.to_string()} /> }
}

/// A drawing move's disc has its chances in it, and is paler the further they are `behind` the best.
fn chances(Spot { x, y }: Spot, size: i32, percent: u8, behind: u8) -> Html {
    let shade = match behind {
        0..=3 => "strong",
        4..=10 => "fair",
        _ => "faint",
    };
    html! {
        <g class={classes!("chances", shade)} transform={format!("translate({x} {y})")}>
            <circle r={(size / 2 - 1).to_string()} />
            <text y="7">{ text::number(percent) }</text>
        </g>
    }
}
