//! Promises as callbacks, which cost the download less than futures do.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::Callback;

#[wasm_bindgen]
extern "C" {
    type Thenable;

    #[wasm_bindgen(method)]
    fn then(this: &Thenable, fulfilled: JsValue, rejected: JsValue);
}

/// Gives the promise's value, or `None` if it is rejected.
pub fn when_settled(promise: &Promise, done: Callback<Option<JsValue>>) {
    let handler = |is_fulfilled: bool| {
        let done = done.clone();
        let handle = move |value: JsValue| done.emit(is_fulfilled.then_some(value));
        Closure::<dyn FnMut(JsValue)>::new(handle).into_js_value()
    };
    promise.unchecked_ref::<Thenable>().then(handler(true), handler(false));
}
