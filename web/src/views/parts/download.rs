//! The download of Master's data.

use baghchal_app::Message;
use yew::prelude::*;

use super::buttons::button;
use super::coach::meter;
use crate::page::Page;
use crate::text::{Text, game};

/// Its size and progress, while it is on its way.
pub fn download(page: &Page) -> Html {
    let Some(share) = page.context.download else { return Html::default() };
    let words = game::with_download_size(Text::ComputerDownloading);
    html! {
        <div class="trouble download">
            <p class="note">{ &words }</p>
            { meter(&words, share.into(), 100) }
            <button type="button" class="button" onclick={page.on(Message::CancelDownload)}>{ Text::Cancel }</button>
        </div>
    }
}

/// A button that starts it, and then its progress.
pub fn offer_download(page: &Page) -> Html {
    if page.context.download.is_some() {
        return download(page);
    }
    let label = game::with_download_size(Text::ComputerDownload);
    button("button primary", &label, page.on(Message::StartDownload))
}
