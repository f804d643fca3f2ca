//! Keeps the screen awake while a live clock runs, and has a hidden tab's title show the turn.

use std::cell::{Cell, RefCell};

use baghchal_app::live::Attention;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::dom;
use crate::text::Text;

#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;

    /// Throws on plain HTTP and in older browsers, where there is no `navigator.wakeLock`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_lock(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel) -> Promise;
}

thread_local! {
    static WANTED: Cell<Attention> = Cell::default();
    static NAME: Cell<Text> = const { Cell::new(Text::AppName) };
    static LOCK: RefCell<Option<WakeLockSentinel>> = const { RefCell::new(None) };
}

pub fn apply(attention: Attention) {
    let before = WANTED.replace(attention);
    show_title();
    if !attention.keeps_awake {
        release_lock();
    } else if !before.keeps_awake {
        spawn_local(take_lock());
    }
}

/// Gives the tab another title than the game's.
pub fn name_page(name: Text) {
    NAME.set(name);
}

pub fn show_title() {
    let name = NAME.get();
    let title =
        if WANTED.get().is_wanted { Text::TitleWanted.with(&[&name]) } else { name.to_string() };
    dom::document().set_title(&title);
}

/// A browser may refuse, as it does to save the battery, and the game then plays on.
async fn take_lock() {
    let Ok(request) = request_lock("screen") else { return };
    let Ok(lock) = JsFuture::from(request).await else { return };
    release_lock();
    LOCK.set(Some(lock.unchecked_into()));
    // The clock may have stopped while the browser was answering.
    if !WANTED.get().keeps_awake {
        release_lock();
    }
}

fn release_lock() {
    if let Some(lock) = LOCK.take() {
        _ = lock.release();
    }
}
