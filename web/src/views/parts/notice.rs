//! The latest notice.

use baghchal_app::Message;
use baghchal_app::navigation::{Dialog, LiveChoice, Route};
use baghchal_app::notice::Notice;
use yew::prelude::*;

use super::buttons::{IconButton, button};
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
    if *layer != top {
        return Html::default();
    }
    html! {
        if let Some(notice) = &page.context.notice {
            <div class="notice">
                <p>{ text::notice(notice, &page.context) }</p>
                if let Some((label, route)) = way_on(notice) {
                    { button("button", label.get(), page.go(route)) }
                }
                <IconButton icon="close" label={Text::Dismiss} onclick={page.on(Message::DismissNotice)} />
            </div>
        }
    }
}

/// Where a notice leads, with the name of its button.
fn way_on(notice: &Notice) -> Option<(Text, Route)> {
    match *notice {
        Notice::OwnStorage => Some((Text::ImportRead, Route::Dialog(Dialog::Import))),
        Notice::FriendWaits(id) | Notice::LiveEnded(id) => {
            Some((Text::LiveOpen, Route::Live(LiveChoice::Saved(id))))
        }
        Notice::GameKept(id) => Some((Text::LiveOpen, Route::Play(id))),
        _ => None,
    }
}
