//! Game keys: they work wherever the focus is, except in dialogs and text fields.

use baghchal_app::{Shortcut, board::Step};
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::dom;

const TEXT_FIELDS: &str = "input:not([type=radio], [type=range]), textarea, select";

pub fn listen(on_key: Callback<KeyboardEvent>) -> EventListener {
    let filter = move |event: Event| {
        let is_busy =
            dom::find("dialog[open]").is_some() || dom::around(&event, TEXT_FIELDS).is_some();
        // Autofill sends `keydown` events that are not keyboard events.
        if !is_busy && let Ok(event) = event.dyn_into() {
            on_key.emit(event);
        }
    };
    dom::listen(&dom::window(), "keydown", filter.into())
}

/// Browsers press the focused control again for as long as Enter is held, which would undo a whole
/// game in a second. So one press acts once, everywhere but in a field where it types new lines.
pub fn ignore_held_enter() {
    let ignore = |event: &Event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        if key.repeat() && key.key() == "Enter" && dom::around(event, "textarea").is_none() {
            event.prevent_default();
        }
    };
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&dom::window(), "keydown", options, ignore).forget();
}

pub fn shortcut(event: &KeyboardEvent) -> Option<Shortcut> {
    let has_command = event.ctrl_key() || event.meta_key();
    if !has_command
        && !event.alt_key()
        && let Some(step) = step(event)
    {
        return Some(Shortcut::Step(step));
    }
    // A key that is held down would otherwise undo a whole game in a second.
    if event.alt_key() || event.repeat() {
        return None;
    }
    match (has_command, event.shift_key(), letter(event, has_command)?) {
        (false, false, 'u') | (true, false, 'z') => Some(Shortcut::Undo),
        (false, true, 'u') | (true, true, 'z') | (true, false, 'y') => Some(Shortcut::Redo),
        (false, _, 'h') => Some(Shortcut::Hint),
        _ => None,
    }
}

/// On the board itself, the arrows move the cursor, and a slider has its own use for them.
fn step(event: &KeyboardEvent) -> Option<Step> {
    let is_analysis =
        || dom::find(".stage.analysis").is_some() && dom::around(event, "input").is_none();
    let has_arrows = || is_analysis() && dom::around(event, "[data-point]").is_none();
    match event.key().as_str() {
        "," => Some(Step::Previous),
        "." => Some(Step::Next),
        "ArrowLeft" if has_arrows() => Some(Step::Previous),
        "ArrowRight" if has_arrows() => Some(Step::Next),
        "Home" if is_analysis() => Some(Step::First),
        "End" if is_analysis() => Some(Step::Last),
        _ => None,
    }
}

/// The letter on the key or, on a layout without Latin letters, the one that belongs in its place.
fn letter(event: &KeyboardEvent, has_command: bool) -> Option<char> {
    let key = event.key();
    let code = event.code();
    // Some layouts put a shortcut's letter on a key that moves the cursor.
    if !has_command && ["KeyW", "KeyA", "KeyS", "KeyD"].contains(&code.as_str()) {
        return None;
    }
    let name = if key.is_ascii() { &key } else { code.strip_prefix("Key")? };
    name.to_ascii_lowercase().parse().ok()
}
