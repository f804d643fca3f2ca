//! Moves the cursor, which is the focus among the points, with the arrow keys or W, A, S and D.

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::KeyboardEvent;

use super::geometry::{Cell, Orientation};
use super::points::point_of;
use crate::dom;

/// Controls that have their own use for the arrow keys. Text fields and dialogs never send keys
/// here.
const ARROW_KEY_CONTROLS: &str =
    "input, [role=slider], [role=tablist], [role=radiogroup], [role=menu], [role=listbox]";

/// Lets the styles draw the cursor from the first key on. `:focus-visible` is not enough: until the
/// first tap it matches whatever the page focuses, even on a phone.
pub fn show_cursor_after_first_key() {
    let show = |_: &_| {
        if let Some(root) = dom::find("html") {
            _ = root.set_attribute("data-keys-used", "");
        }
    };
    let options = EventListenerOptions::run_in_capture_phase();
    EventListener::once_with_options(&dom::window(), "keydown", options, show).forget();
}

/// Moves the cursor a step or, if the focus is elsewhere, brings it back to the board.
pub fn move_cursor(event: &KeyboardEvent, orientation: Orientation) {
    let Some((right, down)) = direction(event) else { return };
    let selector = match point_of(event).map(|point| orientation.cell(point)) {
        Some(Cell { column, row }) => {
            let next = orientation.point(Cell { column: column + right, row: row + down });
            next.map(|point| format!("[data-point={point}]"))
        }
        None if is_used_elsewhere(event, down != 0) => return,
        None => Some(dom::CURSOR.into()),
    };
    // Also at the board's edge, where the page would scroll instead.
    event.prevent_default();
    if let Some(button) = selector.as_deref().and_then(dom::find) {
        _ = button.focus();
    }
}

fn direction(event: &KeyboardEvent) -> Option<(i32, i32)> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    match (event.key().as_str(), event.code().as_str()) {
        ("ArrowUp", _) | (_, "KeyW") => Some((0, -1)),
        ("ArrowLeft", _) | (_, "KeyA") => Some((-1, 0)),
        ("ArrowDown", _) | (_, "KeyS") => Some((0, 1)),
        ("ArrowRight", _) | (_, "KeyD") => Some((1, 0)),
        _ => None,
    }
}

fn is_used_elsewhere(event: &KeyboardEvent, is_vertical: bool) -> bool {
    event.default_prevented()
        || dom::around(event, ARROW_KEY_CONTROLS).is_some()
        || is_vertical && focus_scrolls(event)
}

/// Whether the focus is on a scrolling region itself, rather than on a control inside one.
fn focus_scrolls(event: &KeyboardEvent) -> bool {
    let Some(focused) = dom::around(event, "body *") else { return false };
    let Ok(Some(style)) = dom::window().get_computed_style(&focused) else { return false };
    let can_scroll =
        matches!(style.get_property_value("overflow-y").as_deref(), Ok("auto" | "scroll"));
    can_scroll && focused.scroll_height() > focused.client_height()
}
