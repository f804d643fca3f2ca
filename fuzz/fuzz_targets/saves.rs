//! Any text is read as a backup and as storage, and every game that comes of it can be shown and
//! played.
#![no_main]

use baghchal_app::board::Input;
use baghchal_app::dialogs::import;
use baghchal_app::navigation::Route;
use baghchal_app::screens::play;
use baghchal_app::storage::{Contents, backup};
use baghchal_app::time::Time;
use baghchal_app::{App, Message, Visit};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let imported = import(text);
    let written = backup::write(&imported.state().context.saved);
    assert_eq!(backup::write(&import(&written).state().context.saved), written);
    play_each_game(imported);

    let place = text.lines().last().unwrap_or_default().into();
    play_each_game(
        App::start(Visit { storage: storage_of(text), place, ..Visit::default() }, Time::default())
            .0,
    );
});

fn import(text: &str) -> App {
    let (mut app, _) = App::start(Visit::default(), Time::default());
    if text.starts_with("Bagh-Chal saved data") {
        app.update(Message::Import(import::Message::Read(text.into())), Time::default());
    }
    app
}

/// A line of version 1 has its own key, and one of version 2 is stored as the game with the id that
/// it gives.
fn storage_of(text: &str) -> Contents {
    let entry = |line: &str| match line.strip_prefix("{\"game\":{\"id\":") {
        Some(rest) => {
            Some((format!("baghchal2.game.{}", rest.split(',').next()?), line.to_owned()))
        }
        None => {
            line.split_once('=').map(|(key, value)| (format!("baghchal.{key}"), value.to_owned()))
        }
    };
    text.lines().filter_map(entry).collect()
}

fn play_each_game(mut app: App) {
    let ids: Vec<u64> = app.state().context.saved.games().map(|game| game.id).collect();
    for id in ids {
        app.update(Message::Go(Route::Play(id)), Time::default());
        for message in [play::Message::Redo, play::Message::Undo, play::Message::AskForHint] {
            app.update(message.into(), Time::default());
            if let Some(chosen) = app.state().board().and_then(|board| board.moves.first().copied())
            {
                app.update(Message::Board(Input::Moved(chosen)), Time::default());
            }
        }
        app.update(Message::Go(Route::Review(id)), Time::default());
        app.state().board();
    }
}
