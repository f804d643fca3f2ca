//! Says on every screen that storage lacks something, for as long as that is so.

use baghchal_app::context::Unsaved;
use baghchal_app::navigation::Dialog;
use yew::prelude::*;

use super::buttons::button;
use crate::page::Page;
use crate::text::{self, Text};

pub fn unsaved_bar(page: &Page) -> Html {
    let Some(cause) = page.context.unsaved else { return Html::default() };
    html! {
        <div class="not-saved">
            <p><b>{ Text::NotSaved }</b>{ " " }<span>{ text::storage::unsaved(cause) }</span></p>
            if cause == Unsaved::NoRoom {
                { button("button", Text::BackupShort.get(), page.open(Dialog::Backup)) }
                { button("button", Text::MakeRoom.get(), page.open(Dialog::Games)) }
            }
        </div>
    }
}
