//! Short ways to the browser.

use baghchal_app::time::Time;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Document, Element, Event, EventTarget, FocusOptions, HtmlElement, Window};
use yew::Callback;

/// Selects the point that has the board's one tab stop.
pub const CURSOR: &str = "[data-point][tabindex='0']";

pub fn window() -> Window {
    web_sys::window().expect("the page has a window")
}

pub fn document() -> Document {
    window().document().expect("the page has a document")
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn time() -> Time {
    Time { ms: now(), zone_minutes: -(js_sys::Date::new_0().get_timezone_offset() as i32) }
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// The nearest element at or above an event's target that matches `selector`.
pub fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

/// Listens until the result is dropped. The callback may prevent the default action.
pub fn listen(
    target: &EventTarget,
    name: &'static str,
    callback: Callback<Event>,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| {
        callback.emit(event.clone())
    })
}

/// Runs a task in a frame after the next, so that it delays nothing that is about to be painted.
/// A hidden page has no frames, and the task waits until it is shown.
pub fn after_paint(task: impl FnOnce() + 'static) {
    // After an input, Chromium runs a frame that is already asked for ahead of all waiting tasks.
    in_next_frame(|| _ = Timeout::new(0, || in_next_frame(task)).forget());
}

fn in_next_frame(task: impl FnOnce() + 'static) {
    _ = window().request_animation_frame(Closure::once_into_js(task).unchecked_ref());
}

/// The control that has the focus. The body stands in for it when none has.
pub fn focused() -> Option<HtmlElement> {
    let active: HtmlElement = document().active_element()?.unchecked_into();
    if document().body().as_ref() == Some(&active) { None } else { Some(active) }
}

/// Puts the focus on the board, or else the heading, if the control that had it has gone.
pub fn restore_focus() {
    if focused().is_none()
        && let Some(target) = find(CURSOR).or_else(|| find("h1"))
    {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = target.focus_with_options(&options);
    }
}
