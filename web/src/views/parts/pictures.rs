//! The drawings in `art/` that the page holds inline.

use yew::prelude::*;

pub fn icon(name: &str) -> Html {
    ornament("icon", &format!("icon-{name}"))
}

pub fn ornament(class: &'static str, id: &str) -> Html {
    html! { <svg {class} aria-hidden="true"><use href={format!("#{id}")} /></svg> }
}
