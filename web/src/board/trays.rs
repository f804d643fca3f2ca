//! Tells the styles where the players' trays are, for goats to fly from and to.

use web_sys::HtmlElement;
use yew::NodeRef;

use super::geometry::Spot;
use crate::dom;

/// Measures after the next paint, because measuring now would make the browser lay the page out
/// twice.
pub fn locate(grid: &NodeRef) {
    let Some(grid) = grid.cast::<HtmlElement>() else { return };
    dom::after_paint(move || {
        for (selector, property) in [(".tray--hand", "--hand"), (".tray--captured", "--captured")] {
            // An empty value removes the property, which leaves the styles' own place beside the
            // board.
            let transform = centre_of(selector, &grid).map(Spot::transform).unwrap_or_default();
            _ = grid.style().set_property(property, &transform);
        }
    });
}

fn centre_of(selector: &str, grid: &HtmlElement) -> Option<Spot> {
    let frame = dom::find(selector)?.get_bounding_client_rect();
    let x = frame.left() + frame.width() / 2.0;
    let y = frame.top() + frame.height() / 2.0;
    (frame.width() > 0.0).then(|| Spot::from_client(grid, x, y))
}
