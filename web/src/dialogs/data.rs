//! Exporting, importing and erasing all saved data.

use web_sys::File;
use yew::prelude::*;

use crate::state::Action;
use crate::storage::backup::{self, Backup};
use crate::{app::App, files, text::Text, ui};

/// More than localStorage holds, so no export is larger.
const LARGEST_FILE: f64 = 10e6;

pub fn view(app: &App) -> Html {
    let (exporter, importer) = (app.clone(), app.clone());
    let export = move |_| files::download(backup::FILE_NAME, &backup::write(&exporter.saved));
    let buttons = vec![
        ui::button("", Text::DataExport.get(), export.into()),
        ui::file_button(Text::DataImport, Callback::from(move |file| open(&importer, &file))),
        ui::button("danger", Text::DataErase.get(), app.on(Action::Erase)),
    ];
    ui::part(Text::DataTitle, vec![ui::text("p", "muted", Text::DataBody.get()), ui::group("row", buttons)])
}

fn open(app: &App, file: &File) {
    if file.size() > LARGEST_FILE {
        return app.send(Action::Notify(Text::BackupUnknown.get().into()));
    }
    let app = app.clone();
    let import = move |bytes: Option<Vec<u8>>| {
        let read = bytes.ok_or(Text::BackupUnreadable).and_then(|bytes| backup::read(&bytes, app.saved.settings));
        app.send(match read {
            Ok(Backup { entries, damaged }) => Action::Import { entries, damaged },
            Err(problem) => Action::Notify(problem.get().into()),
        });
    };
    files::read(file, import.into());
}
