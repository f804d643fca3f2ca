//! One rule for the whole page: the second tap of a double tap acts only on what the first tap met.
//!
//! So whatever the first tap brings under the finger, be it a dialog, a screen or a button with a new meaning, is safe.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use crate::dom;

/// Two taps are a double tap if the second begins this soon after the first ends, and this near.
const WITHIN_MS: f64 = 300.0;
const WITHIN_PIXELS: i32 = 30;

/// What a tap lands on, and what it says.
#[derive(Clone, PartialEq)]
struct Target {
    control: Option<Element>,
    meaning: Option<String>,
}

struct Tap {
    target: Target,
    spot: (i32, i32),
    /// By the event's own clock, so that a slow phone measures the finger and not itself.
    ended_at: f64,
}

#[derive(Default)]
struct Taps {
    /// The latest tap that was let through.
    last: Option<Tap>,
    /// What the first tap met, while a second tap is under way.
    first_target: Option<Target>,
}

pub fn guard() {
    let taps = Rc::new(RefCell::new(Taps::default()));
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    for name in ["pointerdown", "pointerup", "click"] {
        let taps = taps.clone();
        let check = move |event: &Event| {
            if !taps.borrow_mut().allows(event.unchecked_ref()) {
                event.prevent_default();
                event.stop_propagation();
            }
        };
        EventListener::new_with_options(&dom::window(), name, options, check).forget();
    }
}

impl Taps {
    fn allows(&mut self, event: &MouseEvent) -> bool {
        let (kind, target) = (event.type_(), Target::of(event));
        let spot = (event.client_x(), event.client_y());
        if kind == "pointerdown" {
            let is_near = |tap: &&Tap| (tap.spot.0 - spot.0).abs().max((tap.spot.1 - spot.1).abs()) <= WITHIN_PIXELS;
            let first = self.last.as_ref().filter(|tap| event.time_stamp() - tap.ended_at < WITHIN_MS).filter(is_near);
            self.first_target = first.map(|tap| tap.target.clone());
        }
        // Keys and screen readers click without a count.
        let is_by_pointer = kind != "click" || event.detail() > 0;
        if is_by_pointer && self.first_target.as_ref().is_some_and(|first| *first != target) {
            return false;
        }
        match (kind.as_str(), &mut self.last) {
            ("pointerdown", last) => *last = Some(Tap { target, spot, ended_at: event.time_stamp() }),
            ("pointerup", Some(tap)) => tap.ended_at = event.time_stamp(),
            _ => {}
        }
        true
    }
}

impl Target {
    /// The whole board is one control that never changes its meaning, so two quick taps on it still make a move.
    fn of(event: &Event) -> Self {
        if let Some(board) = dom::around(event, ".board") {
            return Self { control: Some(board), meaning: None };
        }
        let control = dom::around(event, "button, label, input, textarea");
        let meaning =
            control.as_ref().and_then(|control| control.get_attribute("aria-label").or(control.text_content()));
        Self { control: control.or_else(|| dom::around(event, "dialog")), meaning }
    }
}
