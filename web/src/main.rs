//! Bagh-Chal in the browser: input → action → a pure reducer → state → view.

mod announcer;
mod app;
mod board;
mod computer;
mod dialogs;
mod dom;
mod edge;
mod exchange;
mod files;
mod keys;
mod learn;
mod offline;
mod play;
mod promise;
mod screens;
mod sound;
mod state;
mod storage;
mod text;
mod title;
mod ui;
mod words;

fn main() {
    let root = dom::find("#app").expect("index.html has a place for the game");
    yew::Renderer::<app::Root>::with_root(root.into()).render();
}
