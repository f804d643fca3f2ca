//! The browser's localStorage, which may be blocked or full, and is shared with other tabs.

use std::{cell::RefCell, rc::Rc};

use baghchal_app::Message;
use baghchal_app::storage::{Disk, VERSION_NAME, is_own};
use gloo_storage::{LocalStorage, Storage};
use gloo_timers::callback::Timeout;
use js_sys::{Object, Promise};
use serde_json::value::RawValue;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, StorageEvent};
use yew::Callback;

use crate::dom;

/// Another tab's writes are gathered for this long, because an import makes thousands.
const GATHER_MS: u32 = 30;

#[wasm_bindgen]
extern "C" {
    /// Throws on plain HTTP, where there is no `navigator.storage`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

pub struct Local {
    /// gloo-storage throws where storage is blocked, so it is not called there.
    is_allowed: bool,
}

impl Local {
    pub fn open() -> Self {
        Self { is_allowed: matches!(dom::window().local_storage(), Ok(Some(_))) }
    }
}

impl Disk for Local {
    fn names(&self) -> Vec<String> {
        if !self.is_allowed {
            return Vec::new();
        }
        let names = Object::keys(LocalStorage::raw().unchecked_ref::<Object>());
        names.iter().filter_map(|name| name.as_string()).collect()
    }

    /// Reads text and not JSON, since the first release's values and damaged ones are not JSON.
    fn get(&self, name: &str) -> Option<String> {
        if !self.is_allowed {
            return None;
        }
        LocalStorage::raw().get_item(name).ok()?
    }

    fn set(&mut self, name: &str, value: Option<&str>) -> bool {
        if !self.is_allowed {
            return false;
        }
        let Some(value) = value else {
            LocalStorage::delete(name);
            return true;
        };
        let json: &RawValue = serde_json::from_str(value).expect("all that is written is JSON");
        LocalStorage::set(name, json).is_ok()
    }
}

/// Reports other tabs' writes. Each value is read afresh, since the event's own may be out of date.
pub fn listen(send: Callback<Message>) {
    let names = Rc::new(RefCell::new(Vec::new()));
    let gather = move |event: Event| {
        // An event without a key means that all of storage was cleared, and the version with it.
        let name =
            event.unchecked_ref::<StorageEvent>().key().unwrap_or_else(|| VERSION_NAME.into());
        if !is_own(&name) {
            return;
        }
        names.borrow_mut().push(name);
        if names.borrow().len() == 1 {
            let names = names.clone();
            let send = send.clone();
            Timeout::new(GATHER_MS, move || send.emit(changes(names.take()))).forget();
        }
    };
    dom::listen(&dom::window(), "storage", gather.into()).forget();
}

fn changes(names: Vec<String>) -> Message {
    let storage = Local::open();
    Message::StorageChanged(
        names.into_iter().map(|name| (name.clone(), storage.get(&name))).collect(),
    )
}

/// Whether the browser promises not to clear the storage by itself.
pub async fn ask_to_keep() -> bool {
    let Ok(answer) = persist() else { return false };
    JsFuture::from(answer).await.is_ok_and(|is_kept| is_kept.is_truthy())
}
