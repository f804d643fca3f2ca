//! Bagh-Chal in the browser. The application is `baghchal-app`; this crate draws its state and runs
//! its effects. Each page is a program in `bin/`, which holds only the code that it reaches.

mod board;
mod club_page;
mod dom;
mod effects;
mod embed_page;
mod keys;
mod page;
#[cfg(feature = "prerender")]
mod prerender;
mod runtime;
mod text;
mod views;

use baghchal_app::App;
use yew::prelude::*;

#[cfg(feature = "prerender")]
pub use prerender::write as prerender;
use runtime::use_runtime;

/// Faster than the standard allocator at the many small objects that drawing makes and drops.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

pub fn start_game() {
    start::<Root>();
}

pub fn start_club() {
    effects::name_page(text::Text::ClubTitle);
    start::<club_page::Root>();
}

pub fn start_embed() {
    start::<embed_page::Root>();
}

fn start<R: BaseComponent<Properties = ()>>() {
    console_error_panic_hook::set_once();
    wasm_bindgen_futures::spawn_local(async {
        if effects::wait_for_look().await {
            board::show_cursor_after_first_key();
            let root = dom::find("#app").expect("the page has a place for the program");
            yew::Renderer::<R>::with_root(root.into()).render();
        }
    });
}

#[component]
fn Root() -> Html {
    let page = use_runtime::<App>().page();
    html! { <views::Screens {page} /> }
}
