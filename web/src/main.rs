//! Bagh-Chal in the browser. The application is `baghchal-app`; this crate draws its state and runs
//! its effects.

mod board;
mod dom;
mod effects;
mod keys;
mod page;
#[cfg(feature = "prerender")]
mod prerender;
mod runtime;
mod text;
mod views;

use std::rc::Rc;

use yew::prelude::*;

use runtime::Runtime;

/// Faster than the standard allocator at the many small objects that drawing makes and drops.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(feature = "prerender")]
    if let Some(folder) = std::env::args_os().nth(1) {
        return prerender::write(folder.as_ref()).expect("the build's folder can be written to");
    }
    console_error_panic_hook::set_once();
    wasm_bindgen_futures::spawn_local(start());
}

async fn start() {
    if effects::wait_for_look().await {
        board::show_cursor_after_first_key();
        let root = dom::find("#app").expect("index.html has a place for the game");
        yew::Renderer::<Root>::with_root(root.into()).render();
    }
}

#[component]
fn Root() -> Html {
    let redraw = use_force_update();
    let runtime =
        use_memo((), |()| Runtime::start(Callback::from(move |()| redraw.force_update())));
    let runtime = Rc::clone(&*runtime);
    let page = runtime.page();
    use_effect(move || runtime.drawn());
    html! { <views::Screens {page} /> }
}
