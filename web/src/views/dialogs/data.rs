//! Exporting, importing and erasing all saved data.

use baghchal_app::Message;
use baghchal_app::context::Unsaved;
use baghchal_app::dialogs::games::GameLists;
use baghchal_app::effect::Way;
use baghchal_app::navigation::Question;
use yew::prelude::*;

use crate::effects::has_share_sheet;
use crate::page::{Page, PageProps};
use crate::text::{self, Text};
use crate::views::parts::{FileButton, Modal};

#[component]
pub fn YourData(PageProps { page }: &PageProps) -> Html {
    let unreadable = page.saved().unreadable().len();
    html! {
        <section class="stack">
            <h3>{ Text::DataTitle }</h3>
            if unreadable > 0 {
                <p>{ text::storage::unreadable(unreadable) }</p>
            }
            { ways_to_export(page) }
            <div class="row">
                <FileButton page={page.clone()} label={Text::DataImport} />
                <button type="button" class="button danger" onclick={page.on(Message::Ask(Question::Erase))}>
                    { Text::DataErase }
                </button>
            </div>
        </section>
    }
}

#[component]
pub fn Backup(PageProps { page }: &PageProps) -> Html {
    html! { <Modal page={page.clone()} title={Text::BackupMake}>{ ways_to_export(page) }</Modal> }
}

/// The way out of a full storage, for as long as it is full.
pub fn make_room(page: &Page) -> Html {
    if page.context.unsaved != Some(Unsaved::NoRoom) {
        return Html::default();
    }
    let oldest = GameLists::oldest(page.saved()).len();
    html! {
        <section class="stack">
            <h3>{ Text::MakeRoom }</h3>
            <p>{ Text::MakeRoomBody }</p>
            <div class="row">
                <button type="button" class="button" onclick={page.on(Message::ExportBackup(Way::File))}>
                    { Text::BackupMake }
                </button>
                if oldest > 0 {
                    <button type="button" class="button danger" onclick={page.on(Message::Ask(Question::MakeRoom))}>
                        { Text::DeleteOldest.count(oldest) }
                    </button>
                }
            </div>
        </section>
    }
}

/// A messenger's own browser may ignore a download, so the backup can also leave as text.
fn ways_to_export(page: &Page) -> Html {
    let button = |way: Way, label: Text| {
        html! { <button type="button" class="button" onclick={page.on(Message::ExportBackup(way))}>{ label }</button> }
    };
    html! {
        <>
            <p class="muted">{ Text::DataBody }</p>
            <div class="row">
                { button(Way::File, Text::DataExport) }
                { button(Way::Clipboard, Text::DataCopy) }
                if has_share_sheet() {
                    { button(Way::ShareSheet, Text::DataSend) }
                }
            </div>
        </>
    }
}
