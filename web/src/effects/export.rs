//! Text or a picture on its way out of the page: to the clipboard, the share sheet or a file.

use baghchal_app::Message;
use baghchal_app::effect::{Export, Way};
use baghchal_app::notice::Copyable;
use baghchal_app::storage::backup;
use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, HtmlTextAreaElement};

use super::{files, picture};
use crate::dom;

// A page that a phone opens over plain HTTP has neither the share sheet nor the clipboard, so
// calling them may throw.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(data: &Object) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn run_command(name: &str) -> bool;
}

pub fn has_share_sheet() -> bool {
    Reflect::get(&dom::window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// Begins at once, because browsers allow these only while the tap is being handled.
pub fn begin(Export { what, text, way }: Export) -> impl Future<Output = Option<Message>> {
    let started = match (way, what) {
        (_, Copyable::Picture) | (Way::File, _) => None,
        (Way::Clipboard, _) => write_to_clipboard(&text).ok(),
        (Way::ShareSheet, Copyable::Link) => share("url", &text.as_str().into()),
        (Way::ShareSheet, _) => share("text", &text.as_str().into()),
    };
    async move {
        let worked = match (way, what) {
            (_, Copyable::Picture) => return send_picture(&text, way).await,
            (Way::File, Copyable::Backup) => {
                files::download_text(backup::FILE_NAME, &text).is_some()
            }
            (Way::File, Copyable::Table(name)) => files::download_text(name, &text).is_some(),
            (Way::File, _) => files::download_text("bagh-chal.pgn", &text).is_some(),
            (Way::Clipboard, _) => is_fulfilled(started).await || copy_by_selecting(&text),
            (Way::ShareSheet, _) => is_shared(started).await?,
        };
        Some(Message::Exported { what, way, worked })
    }
}

async fn is_fulfilled(promise: Option<Promise>) -> bool {
    let Some(promise) = promise else { return false };
    JsFuture::from(promise).await.is_ok()
}

/// `None` if the player has closed the share sheet, which is no failure.
async fn is_shared(sheet: Option<Promise>) -> Option<bool> {
    let Some(sheet) = sheet else { return Some(false) };
    let Err(error) = JsFuture::from(sheet).await else { return Some(true) };
    let is_closed =
        error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError");
    if is_closed { None } else { Some(false) }
}

/// Not every share sheet takes files, and the picture is then downloaded.
async fn send_picture(fen: &str, way: Way) -> Option<Message> {
    let report =
        |way: Way, worked: bool| Some(Message::Exported { what: Copyable::Picture, way, worked });
    let Some(file) = picture::draw(fen.parse().ok()?).await else {
        return report(Way::File, false);
    };
    let data = share_data("files", &Array::of1(&file))?;
    if way == Way::ShareSheet && can_share(&data).unwrap_or(false) {
        return report(way, is_shared(open_share_sheet(&data).ok()).await?);
    }
    let download = files::download(picture::FILE_NAME, web_sys::Blob::from(file).into());
    report(Way::File, download.is_some())
}

fn share(field: &str, value: &JsValue) -> Option<Promise> {
    open_share_sheet(&share_data(field, value)?).ok()
}

fn share_data(field: &str, value: &JsValue) -> Option<Object> {
    let data = Object::new();
    Reflect::set(&data, &field.into(), value).ok()?;
    Some(data)
}

/// The older way to the clipboard. If that fails too, the text is left selected in a field, to be
/// copied by hand.
fn copy_by_selecting(text: &str) -> bool {
    let Some(field) = dom::find("dialog[open] .spare").or_else(|| dom::find(".spare")) else {
        return false;
    };
    let field: HtmlTextAreaElement = field.unchecked_into();
    let opener = dom::focused();
    field.set_hidden(false);
    field.set_value(text);
    _ = field.focus();
    field.select();
    let is_copied = run_command("copy");
    if is_copied {
        field.set_hidden(true);
        _ = opener.map(|opener| opener.focus());
    }
    is_copied
}
