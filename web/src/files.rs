//! Files from the player, and for the player.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlElement, Url};
use yew::Callback;

use crate::dom;

/// Browsers start a download some time after the click, in milliseconds at most.
const DOWNLOAD_GRACE: u32 = 60_000;

pub fn download(name: &str, text: &str) {
    let attempt = || {
        let options = BlobPropertyBag::new();
        // Any type that browsers know would have them append its extension to the name.
        options.set_type("application/octet-stream");
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
        let address = Url::create_object_url_with_blob(&blob)?;
        let anchor = dom::document().create_element("a")?;
        anchor.set_attribute("href", &address)?;
        anchor.set_attribute("download", name)?;
        anchor.unchecked_ref::<HtmlElement>().click();
        gloo_timers::callback::Timeout::new(DOWNLOAD_GRACE, move || _ = Url::revoke_object_url(&address)).forget();
        Ok::<(), wasm_bindgen::JsValue>(())
    };
    _ = attempt();
}

/// Gives the file's bytes, or `None` if it cannot be read.
pub fn read(file: &File, done: Callback<Option<Vec<u8>>>) {
    let Ok(reader) = FileReader::new().and_then(|reader| reader.read_as_array_buffer(file).map(|()| reader)) else {
        return done.emit(None);
    };
    let finished = reader.clone();
    let bytes = move |_| {
        finished.result().ok().filter(|result| !result.is_null()).map(|result| Uint8Array::new(&result).to_vec())
    };
    dom::listen(&reader, "loadend", done.reform(bytes)).forget();
}
