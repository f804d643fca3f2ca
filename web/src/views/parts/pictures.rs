//! The drawings in `art/`.

use baghchal::Level;
use baghchal_live::QrCode;
use yew::prelude::*;

/// The opponents' pictures in `art/pictures/`, from the lowest rung.
const FACES: [&str; 10] =
    ["hare", "babbler", "langur", "monal", "panda", "yak", "deer", "wolf", "leopard", "vulture"];

pub fn icon(name: &str) -> Html {
    ornament("icon", &format!("icon-{name}"))
}

pub fn ornament(class: &'static str, id: &str) -> Html {
    html! { <svg {class} aria-hidden="true"><use href={format!("#{id}")} /></svg> }
}

/// An opponent's portrait.
pub fn face(level: Level) -> Html {
    let name = FACES[usize::from(level.number() - 1)];
    html! { <span class={format!("portrait picture-{name}")} /> }
}

pub fn qr_code(QrCode { path, size }: &QrCode, label: AttrValue) -> Html {
    html! {
        <svg class="qr" viewBox={format!("0 0 {size} {size}")} role="img" aria-label={label}><path d={path.clone()} /></svg>
    }
}
