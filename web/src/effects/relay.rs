//! Live games. `crates/live-client` carries them, and is fetched with the first request; see its
//! `live.js`.

use baghchal_live::{Problem, Reply, Request};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MessageEvent};
use yew::Callback;

use crate::dom;

#[wasm_bindgen]
extern "C" {
    /// The script's element, where requests wait for it.
    #[wasm_bindgen(extends = Element)]
    type Script;

    #[wasm_bindgen(method, getter)]
    fn requests(this: &Script) -> Array;

    #[wasm_bindgen(method, setter)]
    fn set_requests(this: &Script, requests: &Array);
}

/// Whether this build names any relay. Without one, every request ends in `Problem::NoRelays`.
pub fn is_available() -> bool {
    dom::find("meta[name=relays]").is_some()
}

/// Every reply, to this request and to later ones, goes to the `on_reply` that is given first. None
/// comes before this returns.
pub fn send(request: &Request, on_reply: &Callback<Reply>) -> Option<()> {
    let script: Script =
        dom::find("#live-script").map(JsCast::unchecked_into).or_else(|| load(on_reply))?;
    script.requests().push(&Uint8Array::from(&request.pack()[..]));
    script.dispatch_event(&Event::new("request").ok()?).ok().map(drop)
}

fn load(on_reply: &Callback<Reply>) -> Option<Script> {
    let entries = dom::find("meta[name=live]")?.get_attribute("content")?;
    let (address, integrity) = entries.split_once(' ')?.0.split_once('#')?;
    let script: Script = dom::document().create_element("script").ok()?.unchecked_into();
    for (name, value) in [("id", "live-script"), ("src", address), ("integrity", integrity)] {
        script.set_attribute(name, value).ok()?;
    }
    script.set_requests(&Array::new());

    let element = Element::clone(&script);
    let on_error = on_reply.reform(move |_| {
        // The next request then tries again.
        element.remove();
        Reply::Problem(Problem::NotLoaded)
    });
    let on_reply = on_reply.clone();
    let on_message = Callback::from(move |event: Event| {
        let bytes: Uint8Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
        Reply::unpack(&bytes.to_vec()).map_or((), |reply| on_reply.emit(reply))
    });
    dom::listen(&script, "message", on_message).forget();
    dom::listen(&script, "error", on_error).forget();
    dom::find("head")?.append_child(&script).ok()?;
    Some(script)
}
