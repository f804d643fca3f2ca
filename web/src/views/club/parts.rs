//! What several of the club's screens share.

use baghchal_app::Message;
use baghchal_app::navigation::Dialog;
use baghchal_club::MAX_NAME;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::club_page::ClubPage;
use crate::text::{self, Text};
use crate::views::parts::{IconButton, NoticeBar};

/// The top of a screen. `back` stands before the title, and `more` after it.
pub fn bar(page: &ClubPage, back: Html, title: &str, more: Html) -> Html {
    html! {
        <>
            <header class="bar">
                { back }
                <h1 tabindex="-1">{ title }</h1>
                { more }
                <IconButton icon="settings" label={Text::Settings} onclick={page.game.open(Dialog::Settings)} />
            </header>
            <NoticeBar page={page.game.clone()} />
        </>
    }
}

pub fn back_button(page: &ClubPage) -> Html {
    html! { <IconButton icon="back" label={Text::Back} onclick={page.game.on(Message::Leave)} /> }
}

/// Why the last thing that was asked for was refused.
pub fn problem(page: &ClubPage) -> Html {
    html! {
        if let Some(error) = &page.problem {
            <p class="problem" role="alert">{ text::club::error(error) }</p>
        }
    }
}

/// Somebody's name, which may run from right to left without turning the words around it.
pub fn name(name: &str) -> Html {
    html! { <bdi>{ name }</bdi> }
}

/// One of a list's like buttons, which a screen reader tells apart by whom each is about.
pub fn button_about(
    class: &'static str,
    label: Text,
    whom: &str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" {class} {onclick}>
            { label }<span class="hidden">{ format!(": {whom}") }</span>
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct NameFormProps {
    pub label: Text,
    /// Names its button.
    pub verb: Text,
    #[prop_or_default]
    pub name: String,
    #[prop_or_default]
    pub primary: bool,
    /// How many names it has entered. When that changes, the field is set afresh.
    #[prop_or_default]
    pub entered: usize,
    pub on_name: Callback<String>,
}

/// A field for one name. It keeps what has been typed, so that a name that is refused can be mended.
#[component]
pub fn NameForm(
    NameFormProps { label, verb, name, primary, entered, on_name }: &NameFormProps,
) -> Html {
    let field = use_node_ref();
    use_effect_with((name.clone(), *entered), {
        let field = field.clone();
        move |(name, _)| _ = field.cast::<HtmlInputElement>().map(|field| field.set_value(name))
    });
    let onsubmit = on_name.reform({
        let field = field.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default()
        }
    });
    html! {
        <form class="name-form" {onsubmit}>
            <label class="paste">
                <span>{ *label }</span>
                <input class="code" ref={field} dir="auto" autocomplete="off" maxlength={MAX_NAME.to_string()} />
            </label>
            <button class={classes!("button", primary.then_some("primary"))}>{ *verb }</button>
        </form>
    }
}
