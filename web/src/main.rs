//! Bagh-Chal in the browser. The application is `baghchal-app`; this crate draws its state and runs its effects.

mod board;
mod dom;
mod effects;
mod keys;
mod page;
mod runtime;
mod text;
mod views;

use std::rc::Rc;

use yew::prelude::*;

use runtime::Runtime;

/// Smaller than the standard allocator, and faster.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    let root = dom::find("#app").expect("index.html has a place for the game");
    yew::Renderer::<Root>::with_root(root.into()).render();
}

#[component]
fn Root() -> Html {
    let redraw = use_force_update();
    let runtime = use_memo((), |()| Runtime::start(Callback::from(move |()| redraw.force_update())));
    let runtime = Rc::clone(&*runtime);
    let page = runtime.page();
    use_effect(move || runtime.drawn());
    html! { <views::Screens {page} /> }
}
