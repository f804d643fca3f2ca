//! The 25 buttons, which lie over everything that is drawn and name what is under them.

use std::rc::Rc;

use baghchal::Point;
use baghchal_app::board::BoardView;
use web_sys::Element;
use yew::prelude::*;

use super::geometry::Cell;
use super::input::Situation;
use super::marks::marks_on;
use super::names;
use super::selection::Selection;

/// The point whose button an event is aimed at.
pub fn point_of(event: &Event) -> Option<Point> {
    event.target_dyn_into::<Element>()?.get_attribute("data-point")?.parse().ok()
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: Rc<BoardView>,
    pub selection: Selection,
    pub is_dragging: bool,
    pub cursor: Cell,
    /// When it changes, the points are named again.
    pub language: &'static str,
}

#[component]
pub fn Points(&Props { ref view, selection, is_dragging, cursor, .. }: &Props) -> Html {
    let situation = Situation::of(view);
    // It has no key, so that the focus stays in its cell when the board is flipped.
    let button = |point: Point| {
        let notes = marks_on(point, view, selection).into_iter().filter_map(|mark| mark.note);
        html! {
            <button
                type="button"
                class={situation.can_drag(point).then_some("movable")}
                data-point={point.to_string()}
                aria-label={names::point(point, view.position.at(point), notes)}
                tabindex={if situation.orientation.cell(point) == cursor { "0" } else { "-1" }}
            />
        }
    };
    html! {
        <div class={if is_dragging { "points dragging" } else { "points" }}>
            { for situation.orientation.points().map(button) }
        </div>
    }
}
