use baghchal_app::Message;
use yew::prelude::*;

use super::buttons::IconButton;
use crate::page::Page;
use crate::text::{self, Text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Page,
    /// How many dialogs lie under this place. A notice shows only in the topmost layer.
    #[prop_or_default]
    pub layer: usize,
}

#[component]
pub fn NoticeBar(Props { page, layer }: &Props) -> Html {
    let top = usize::from(page.dialog.is_some()) + usize::from(page.question.is_some());
    html! {
        if let Some(notice) = page.context.notice.as_ref().filter(|_| *layer == top) {
            <div class="notice">
                <p>{ text::notice(notice) }</p>
                <IconButton icon="close" label={Text::Dismiss} onclick={page.on(Message::DismissNotice)} />
            </div>
        }
    }
}
