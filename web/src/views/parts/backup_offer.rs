use baghchal_app::Message;
use baghchal_app::navigation::Dialog;
use yew::prelude::*;

use crate::page::PageProps;
use crate::text::Text;

/// Says that the browser may clear the saved games, where it has not promised to keep them.
#[component]
pub fn BackupOffer(PageProps { page }: &PageProps) -> Html {
    html! {
        if page.offers_backup {
            <div class="box offer">
                <p>{ Text::StorageFragile }</p>
                <div class="row">
                    <button type="button" class="button" onclick={page.open(Dialog::Backup)}>{ Text::BackupMake }</button>
                    <button type="button" class="button quiet" onclick={page.on(Message::DismissBackupOffer)}>
                        { Text::NotNow }
                    </button>
                </div>
            </div>
        }
    }
}
