//! One rule for the whole page: the second tap of a double tap acts only on what the first tap met,
//! and on a button only if that has `data-repeats`.
//!
//! So whatever the first tap brings under the finger is safe, be it a dialog, a screen or a button
//! with a new meaning. And Next or Restart, which stay where they are, act once.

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
    takes_second_tap: bool,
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
            if !taps.borrow_mut().allows(name, event.unchecked_ref()) {
                event.prevent_default();
                event.stop_propagation();
            }
        };
        EventListener::new_with_options(&dom::window(), name, options, check).forget();
    }
}

impl Taps {
    fn allows(&mut self, kind: &str, event: &MouseEvent) -> bool {
        // Keys and screen readers click without a count.
        if kind == "click" && event.detail() == 0 {
            return true;
        }
        let target = Target::of(event);
        let spot = (event.client_x(), event.client_y());
        let time = event.time_stamp();
        if kind == "pointerdown" {
            let first = self.last.as_ref().filter(|tap| tap.is_doubled_at(spot, time));
            self.first_target = first.map(|tap| tap.target.clone());
        }
        if let Some(first) = &self.first_target
            && (*first != target || !first.takes_second_tap)
        {
            return false;
        }
        match (kind, &mut self.last) {
            ("pointerdown", last) => *last = Some(Tap { target, spot, ended_at: time }),
            ("pointerup", Some(tap)) => tap.ended_at = time,
            _ => {}
        }
        true
    }
}

impl Tap {
    fn is_doubled_at(&self, (x, y): (i32, i32), time: f64) -> bool {
        let distance = (self.spot.0 - x).abs().max((self.spot.1 - y).abs());
        time - self.ended_at < WITHIN_MS && distance <= WITHIN_PIXELS
    }
}

impl Target {
    fn of(event: &Event) -> Self {
        // The whole board is one control, so two quick taps on it still make a move.
        if let Some(board) = dom::around(event, ".board") {
            return Self { control: Some(board), meaning: None, takes_second_tap: true };
        }
        let Some(control) = dom::around(event, "button, label, input, textarea") else {
            let dialog = dom::around(event, "dialog");
            return Self { control: dialog, meaning: None, takes_second_tap: true };
        };
        let meaning = control.get_attribute("aria-label").or(control.text_content());
        let takes_second_tap =
            control.tag_name() != "BUTTON" || control.has_attribute("data-repeats");
        Self { control: Some(control), meaning, takes_second_tap }
    }
}
