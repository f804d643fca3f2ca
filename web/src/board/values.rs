//! The moves' values, each a shape and a colour. A move that would lose a goat gets a small cross.

use std::rc::Rc;

use baghchal::{Move, Value};
use baghchal_app::board::BoardView;
use yew::prelude::*;

use super::geometry::{Orientation, Spot};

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

/// A step's mark lies on its own line, since several pieces may reach one point.
#[component]
pub fn Values(Props { view }: &Props) -> Html {
    let marks = &view.marks;
    let orientation = Orientation { flipped: view.flipped };
    let mark = |played: Move, value: Option<Value>, size: i32| {
        let Spot { x, y } = orientation.approach(played, 36);
        let place = format!("translate({} {})", x - size / 2, y - size / 2);
        html! { <use href={format!("#{}", value_symbol(value))} transform={place} width={size.to_string()} height={size.to_string()} /> }
    };
    let values = marks.values.iter().map(|&(played, value)| mark(played, value, 38));
    let risks = marks.risky.iter().map(|&played| mark(played, Some(Value::Loss), 24));
    // It is there even when empty. Yew draws a new scene's pieces before it tells the arrows what
    // now follows them, and panics if that has gone.
    html! { <svg class="values" viewBox="0 0 500 500" aria-hidden="true">{ for values.chain(risks) }</svg> }
}
