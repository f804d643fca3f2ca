//! Buttons with an icon. A disabled one stays focusable, so that the focus is not lost when a press
//! disables it.

use baghchal_app::Message;
use yew::prelude::*;

use super::pictures;
use crate::page::Page;
use crate::text::Text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub icon: &'static str,
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or(true)]
    pub enabled: bool,
    /// Whether it is the obvious thing to press next.
    #[prop_or_default]
    pub primary: bool,
    /// Whether two quick taps count twice, as on Undo. Otherwise the second is ignored.
    #[prop_or_default]
    pub repeats: bool,
}

impl Props {
    fn click(&self) -> Option<Callback<MouseEvent>> {
        if self.enabled { Some(self.onclick.clone()) } else { None }
    }

    fn disabled(&self) -> Option<&'static str> {
        if self.enabled { None } else { Some("true") }
    }

    fn repeats(&self) -> Option<&'static str> {
        if self.repeats { Some("") } else { None }
    }
}

#[component]
pub fn IconButton(props: &Props) -> Html {
    html! {
        <button type="button" class="button quiet square" aria-label={&props.label} title={&props.label}
            aria-disabled={props.disabled()} data-repeats={props.repeats()} onclick={props.click()}>
            { pictures::icon(props.icon) }
        </button>
    }
}

/// An icon over a label, for the row under the board.
#[component]
pub fn Tool(props: &Props) -> Html {
    html! {
        <>
            // Under a key, a tool that takes another's place does not take its focus, and with it
            // the next Enter.
            <button key={props.icon} type="button" class={if props.primary { "tool primary" } else { "tool" }}
                aria-disabled={props.disabled()} data-repeats={props.repeats()} onclick={props.click()}>
                { pictures::icon(props.icon) }
                <span>{ &props.label }</span>
            </button>
        </>
    }
}

/// A button of words alone.
pub fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

/// The top of a screen that has no board.
pub fn title_bar(page: &Page, title: Text) -> Html {
    html! {
        <header class="bar">
            <IconButton icon="back" label={Text::Back} onclick={page.on(Message::Leave)} />
            <h1 tabindex="-1">{ title }</h1>
        </header>
    }
}
