//! Writes what the page fetches for each language: its texts, alone and with the other pages', and
//! a newcomer's home screen as HTML.
//!
//! The build runs this natively, so the views of the home screen must not call the browser while
//! they draw.

use std::{fs, io, path::Path, rc::Rc};

use baghchal_app::storage::settings::{Language, Settings};
use baghchal_app::time::Time;
use baghchal_app::{App, Visit};
use futures_executor::block_on;
use yew::{Callback, LocalServerRenderer};

use crate::page::{Page, PageProps};
use crate::text;
use crate::views::Screens;

/// A newcomer's home screen is the same on any day.
const SOME_DAY: Time = Time { ms: 1_800_000_000_000, zone_minutes: 0 };

pub fn write(folder: &Path) -> io::Result<()> {
    for language in Language::ALL {
        let tag = language.tag();
        let table = text::table(language);
        text::speak(language, table);
        let of_game: String = table.split_inclusive('\n').take(text::TEXTS_OF_GAME).collect();
        fs::write(folder.join(format!("texts-{tag}.txt")), of_game)?;
        fs::write(folder.join(format!("all-texts-{tag}.txt")), table)?;
        fs::write(folder.join(format!("home-{tag}.html")), home_screen(language))?;
    }
    Ok(())
}

fn home_screen(language: Language) -> String {
    let defaults = Settings { language, ..Settings::default() };
    let (app, _) = App::start(Visit { defaults, ..Visit::default() }, SOME_DAY);
    let state = Rc::clone(app.state());
    let page = Page::new(Callback::noop(), Callback::from(move |()| Rc::clone(&state)));
    let renderer = LocalServerRenderer::<Screens>::with_props(PageProps { page });
    block_on(renderer.hydratable(false).render())
}
