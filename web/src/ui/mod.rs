//! The small parts that screens are made of. They are plain functions, because each kind of
//! component adds kilobytes to the download.

mod cards;
mod controls;
mod modal;
mod stage;

use baghchal::Side;
use yew::prelude::*;
use yew::virtual_dom::{VList, VTag};

pub use controls::{button, choice, file_button, icon_button, options, rich_button, switch, tool};
pub use modal::{modal, modal_of_kind};
pub use stage::{Stage, stage};

use crate::{app::App, state::Action, text::Text};

pub fn all(children: Vec<Html>) -> Html {
    VList::with_children(children, None).into()
}

/// An element with nothing but a class, which may be empty, and children.
#[inline(never)]
pub fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_children(children);
    element.into()
}

pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    element("div", class, children)
}

/// An element with nothing but a class, which may be empty, and text.
#[inline(never)]
pub fn text(tag: &'static str, class: &'static str, words: &str) -> Html {
    element(tag, class, vec![words.into()])
}

/// A card under a heading.
pub fn section(heading: Text, mut children: Vec<Html>) -> Html {
    children.insert(0, text("h2", "", heading.get()));
    element("section", "box", children)
}

/// A part of a dialog, under a heading.
pub fn part(heading: Text, mut children: Vec<Html>) -> Html {
    children.insert(0, text("h3", "", heading.get()));
    element("section", "stack", children)
}

/// A name and its value, for a `<dl>`.
pub fn fact(name: Text, value: Html) -> Html {
    group("", vec![text("dt", "", name.get()), element("dd", "", vec![value])])
}

/// A drawing from `art/`.
#[inline(never)]
pub fn symbol(class: &'static str, reference: &str) -> Html {
    html! { <svg {class} aria-hidden="true"><use href={reference.to_owned()} /></svg> }
}

pub fn icon(name: &str) -> Html {
    symbol("icon", &format!("#icon-{name}"))
}

pub fn portrait(side: Side) -> Html {
    html! { <crate::board::Portrait {side} /> }
}

pub fn notice(app: &App) -> Html {
    let Some(words) = &app.notice else { return Html::default() };
    group("notice", vec![text("p", "", words), icon_button("close", Text::Dismiss, true, app.on(Action::Dismiss))])
}
