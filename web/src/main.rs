//! Bagh-Chal in the browser: input → action → a pure reducer → state → view.

mod announcer;
mod app;
mod board;
mod computer;
mod dialogs;
mod dom;
mod edge;
mod effects;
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

/// Smaller than the standard allocator, and faster.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    let root = dom::find("#app").expect("index.html has a place for the game");
    yew::Renderer::<app::Root>::with_root(root.into()).render();
}
