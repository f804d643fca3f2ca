//! The moves' values, each a shape and a colour.

use baghchal::{Move, Value};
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

/// A step's mark lies on its own line, since several pieces may reach one point.
pub fn draw(values: &[(Move, Option<Value>)], orientation: Orientation) -> Html {
    let mark = |&(played, value): &(Move, Option<Value>)| {
        let Spot { x, y } = orientation.approach(played, 36);
        let place = format!("translate({} {})", x - 19, y - 19);
        html! { <use href={format!("#{}", value_symbol(value))} transform={place} width="38" height="38" /> }
    };
    // It is there even when empty. Yew draws a new scene's pieces before it tells the arrows what now follows them,
    // and panics if that has gone.
    html! { <svg class="values" viewBox="0 0 500 500" aria-hidden="true">{ for values.iter().map(mark) }</svg> }
}
