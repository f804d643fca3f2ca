//! What only some browsers say about themselves.

use js_sys::Reflect;
use wasm_bindgen::JsValue;

use crate::dom;

/// Whether the browser asks pages to save data.
pub fn saves_data() -> bool {
    let connection = property(&dom::window().navigator(), "connection");
    property(&connection, "saveData").is_truthy()
}

/// Whether this is an app on the home screen of an iPhone or iPad, which gives it storage of its
/// own.
pub fn has_own_storage() -> bool {
    property(&dom::window().navigator(), "standalone").is_truthy()
}

fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}
