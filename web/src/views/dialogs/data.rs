//! Exporting, importing and erasing all saved data.

use baghchal_app::Message;
use baghchal_app::effect::Way;
use baghchal_app::route::Question;
use yew::prelude::*;

use crate::effects::has_share_sheet;
use crate::page::{Page, PageProps};
use crate::text::Text;
use crate::views::parts::{FileButton, Modal};

#[component]
pub fn YourData(PageProps { page }: &PageProps) -> Html {
    html! {
        <section class="stack">
            <h3>{ Text::DataTitle }</h3>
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
