//! Files from the player, and for the player.

use baghchal_app::dialogs::import::Problem;
use baghchal_app::storage::backup::MAX_BYTES;
use gloo_file::{Blob, File, ObjectUrl, futures::read_as_bytes};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::decoder;
use crate::dom;

/// A browser may start a download this long after the click, and the address must last until then.
const DOWNLOAD_GRACE_MS: u32 = 60_000;

pub fn download_text(name: &str, text: &str) -> Option<()> {
    // Any type that browsers know would have them append its extension to the name.
    download(name, Blob::new_with_options(text, Some("application/octet-stream")))
}

pub fn download(name: &str, content: Blob) -> Option<()> {
    let address = ObjectUrl::from(content);
    let anchor = dom::document().create_element("a").ok()?;
    anchor.set_attribute("href", &address).ok()?;
    anchor.set_attribute("download", name).ok()?;
    anchor.unchecked_ref::<HtmlElement>().click();
    Timeout::new(DOWNLOAD_GRACE_MS, move || drop(address)).forget();
    Some(())
}

/// The text of a file that the player has chosen.
pub async fn read_file(file: File) -> Result<String, Problem> {
    if file.size() > MAX_BYTES {
        return Err(Problem::FileTooLarge);
    }
    let bytes = read_as_bytes(&file).await.map_err(|_| Problem::FileUnreadable)?;
    decoder::decode(bytes).await.ok_or(Problem::NoDecoder)
}
