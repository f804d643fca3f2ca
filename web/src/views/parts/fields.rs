//! Form controls.

use baghchal_app::Message;
use baghchal_app::dialogs::import;
use baghchal_live::limits::MAX_NAME_CHARS;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::effects::read_file;
use crate::page::Page;
use crate::text::Text;

#[derive(Properties, PartialEq)]
pub struct ChoiceProps {
    pub legend: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// What the chosen option means.
    #[prop_or_default]
    pub note: Option<AttrValue>,
    /// Made with [`radio`].
    pub children: Html,
}

/// One of a few options.
#[component]
pub fn Choice(ChoiceProps { legend, class, note, children }: &ChoiceProps) -> Html {
    html! {
        <fieldset class={classes!("choice", class.clone())}>
            <legend>{ legend }</legend>
            <div class="options">{ children.clone() }</div>
            if let Some(note) = note {
                <p class="about" aria-live="polite">{ note }</p>
            }
        </fieldset>
    }
}

/// `group` names its [`Choice`], and must differ from that of every other on the page.
pub fn radio(group: &'static str, checked: bool, onchange: Callback<Event>, face: Html) -> Html {
    html! {
        <label>
            <input type="radio" name={group} {checked} {onchange} />
            <span class="face">{ face }</span>
        </label>
    }
}

/// One of many options, each a value and its name.
pub fn select<T: Clone + PartialEq + 'static>(
    label: Text,
    options: Vec<(T, String)>,
    chosen: &T,
    choose: Callback<T>,
) -> Html {
    let values: Vec<T> = options.iter().map(|(value, _)| value.clone()).collect();
    let onchange = choose.filter_reform(move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        values.get(usize::try_from(index).ok()?).cloned()
    });
    html! {
        <label class="paste">
            <span>{ label }</span>
            <select class="code" onchange={move |event| _ = onchange.emit(event)}>
                for (value, name) in options {
                    <option selected={value == *chosen}>{ name }</option>
                }
            </select>
        </label>
    }
}

pub fn switch(label: Text, checked: bool, onchange: Callback<Event>) -> Html {
    html! {
        <label class="field">
            <span>{ label }</span>
            <input type="checkbox" role="switch" {checked} {onchange} />
        </label>
    }
}

pub fn name_field(label: Text, name: &str, on_typed: Callback<String>) -> Html {
    html! {
        <label class="paste">
            <span>{ label }</span>
            <input class="code" value={name.to_owned()} maxlength={MAX_NAME_CHARS.to_string()} placeholder={Text::NameOptional}
                autocomplete="nickname" oninput={on_typed.reform(|event: InputEvent| typed(&event))} />
        </label>
    }
}

/// For text that the browser will not copy by itself.
pub fn spare_field() -> Html {
    html! { <textarea class="code spare" hidden=true readonly=true aria-label={Text::ShareCopy} /> }
}

/// All that a text field holds after an input.
pub fn typed(event: &InputEvent) -> String {
    event.target_unchecked_into::<HtmlTextAreaElement>().value()
}

#[derive(Properties, PartialEq)]
pub struct FileProps {
    pub page: Page,
    pub label: AttrValue,
}

/// Imports a file, whether it holds games or a backup.
#[component]
pub fn FileButton(FileProps { page, label }: &FileProps) -> Html {
    let page = page.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            let page = page.clone();
            spawn_local(async move {
                let text = read_file(file.into()).await;
                page.send(Message::Import(
                    text.map_or_else(import::Message::FileFailed, import::Message::Read),
                ));
            });
        }
        // Or choosing the same file again would not be a change.
        input.set_value("");
    };
    html! { <label class="button">{ label }<input type="file" {onchange} /></label> }
}
