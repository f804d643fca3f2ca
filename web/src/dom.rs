//! Short ways to the browser.

use baghchal_app::time::Time;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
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
pub fn listen(target: &EventTarget, name: &'static str, callback: Callback<Event>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| callback.emit(event.clone()))
}

/// Waits until what was just rendered has had time to be painted, so that the task delays no tap.
pub fn after_paint(task: Box<dyn FnOnce()>) {
    Timeout::new(50, task).forget();
}

pub fn focused() -> Option<HtmlElement> {
    find("body :focus")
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
