//! Game keys: they work wherever the focus is, except in dialogs and text fields.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::dom;

pub fn listen(on_key: Callback<KeyboardEvent>) -> EventListener {
    let filter = move |event: Event| {
        let is_busy = dom::find("dialog[open]").is_some() || dom::around(&event, "input, textarea, select").is_some();
        // Autofill sends `keydown` events that are not keyboard events.
        if !is_busy && let Ok(event) = event.dyn_into() {
            on_key.emit(event);
        }
    };
    dom::listen(&dom::window(), "keydown", filter.into())
}

/// Whether the key bears this letter or, on a layout without Latin letters, sits in its place.
pub fn is_letter(event: &KeyboardEvent, letter: char) -> bool {
    // Some layouts put a shortcut's letter on a key that moves the cursor.
    if !event.ctrl_key() && !event.meta_key() && ["KeyW", "KeyA", "KeyS", "KeyD"].contains(&event.code().as_str()) {
        return false;
    }
    let name = event.key();
    let name = if name.is_ascii() { name } else { event.code().split_off(3.min(event.code().len())) };
    name.eq_ignore_ascii_case(letter.encode_utf8(&mut [0; 4]))
}

pub fn is_undo(event: &KeyboardEvent) -> bool {
    let command = event.ctrl_key() || event.meta_key();
    !event.alt_key() && if command { !event.shift_key() && is_letter(event, 'z') } else { is_letter(event, 'u') }
}
