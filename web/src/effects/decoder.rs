//! Turns a file's bytes into text. Anything but plain UTF-8 goes to `crates/decoder`, which is
//! fetched for it.

use js_sys::{Reflect, Uint8Array, WebAssembly};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::assets;

#[wasm_bindgen]
extern "C" {
    /// What `crates/decoder` exports.
    type Decoder;

    #[wasm_bindgen(method, getter)]
    fn memory(this: &Decoder) -> WebAssembly::Memory;

    #[wasm_bindgen(method, catch)]
    fn buffer(this: &Decoder, length: u32) -> Result<u32, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn decode(this: &Decoder) -> Result<u32, JsValue>;
}

/// The text of a file, or `None` if it needs the decoder and that cannot be had.
pub async fn decode(bytes: Vec<u8>) -> Option<String> {
    if let Some(text) = plain_utf8(&bytes) {
        return Some(text.to_owned());
    }
    let decoder = fetch_decoder().await?;
    view(&decoder, bytes.len().try_into().ok()?)?.copy_from(&bytes);
    let length = decoder.decode().ok()?;
    String::from_utf8(view(&decoder, length)?.to_vec()).ok()
}

/// UTF-16 can be valid UTF-8 as well, but then it has zero bytes.
fn plain_utf8(bytes: &[u8]) -> Option<&str> {
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'))?;
    Some(text.strip_prefix('\u{FEFF}').unwrap_or(text))
}

async fn fetch_decoder() -> Option<Decoder> {
    let code = assets::fetch("decoder").await?.binary().await.ok()?;
    let loaded = JsFuture::from(WebAssembly::instantiate_buffer(&code, &js_sys::Object::new()))
        .await
        .ok()?;
    let instance: WebAssembly::Instance =
        Reflect::get(&loaded, &"instance".into()).ok()?.unchecked_into();
    Some(instance.exports().unchecked_into())
}

/// The decoder's buffer, at this length.
fn view(decoder: &Decoder, length: u32) -> Option<Uint8Array> {
    // Making room can grow the memory, which replaces its `ArrayBuffer`, so that is looked up
    // afterwards.
    let start = decoder.buffer(length).ok()?;
    Some(Uint8Array::new_with_byte_offset_and_length(&decoder.memory().buffer(), start, length))
}

#[cfg(test)]
mod tests {
    use super::plain_utf8;

    #[test]
    fn plain_utf8_reads_as_the_decoder_would_read_it() {
        for text in ["", "1. c3 a1-b2", "\u{FEFF}{\"version\":2}", "बाघचाल 🐅\r\n"] {
            assert_eq!(
                plain_utf8(text.as_bytes()),
                Some(baghchal_records::decode(text.as_bytes()).as_str())
            );
        }
    }

    #[test]
    fn other_encodings_are_left_to_the_decoder() {
        for bytes in [&b"c\x003\x00"[..], b"\x00c\x003", b"\xFF\xFEc\x00", b"a1\x96b2"] {
            assert_eq!(plain_utf8(bytes), None, "{bytes:?}");
        }
    }
}
