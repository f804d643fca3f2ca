//! Buttons and form controls.

use std::rc::Rc;

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::{all, element, group, icon, text};
use crate::text::Text;

/// A disabled control stays focusable, so that the focus is not lost when a press disables it.
#[inline(never)]
fn control(class: String, name: Option<Text>, enabled: bool, onclick: Callback<MouseEvent>, face: Vec<Html>) -> Html {
    let name = name.map(Text::get);
    html! {
        <button type="button" {class} aria-label={name} title={name} aria-disabled={(!enabled).then_some("true")}
            onclick={enabled.then_some(onclick)}>
            { all(face) }
        </button>
    }
}

pub fn button(class: &str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    rich_button(class, vec![label.into()], onclick)
}

/// A button with more than a label on it.
pub fn rich_button(class: &str, face: Vec<Html>, onclick: Callback<MouseEvent>) -> Html {
    control(format!("button {class}"), None, true, onclick, face)
}

pub fn icon_button(name: &str, label: Text, enabled: bool, onclick: Callback<MouseEvent>) -> Html {
    control("button quiet square".into(), Some(label), enabled, onclick, vec![icon(name)])
}

/// An icon over a label, for the row under the board.
pub fn tool(name: &str, label: Text, enabled: bool, onclick: Callback<MouseEvent>) -> Html {
    let mut tool = control("tool".into(), None, enabled, onclick, vec![icon(name), text("span", "", label.get())]);
    // Without a key, a tool that takes another's place would take its focus too, and with it the next Enter.
    if let Html::VTag(button) = &mut tool {
        Rc::make_mut(button).key = Some((label as usize).into());
    }
    tool
}

/// One of a few words.
pub fn choice(legend: Text, labels: &[&str], chosen: usize, on_choose: Callback<usize>) -> Html {
    options("choice", legend, labels.iter().map(|&label| label.into()).collect(), chosen, on_choose)
}

/// One of a few anything. A choice that the state does not take, pending a question, springs back.
pub fn options(class: &'static str, legend: Text, faces: Vec<Html>, chosen: usize, on_choose: Callback<usize>) -> Html {
    let mut labels = Vec::new();
    for (index, face) in faces.into_iter().enumerate() {
        let name = format!("choice-{}", legend as usize);
        let input = html! { <input type="radio" {name} checked={index == chosen} onchange={on_choose.reform(move |_| index)} /> };
        labels.push(element("label", "", vec![input, element("span", "face", vec![face])]));
    }
    element("fieldset", class, vec![text("legend", "", legend.get()), group("options", labels)])
}

pub fn switch(label: Text, checked: bool, onchange: Callback<Event>) -> Html {
    let input = html! { <input type="checkbox" role="switch" {checked} {onchange} /> };
    element("label", "field", vec![text("span", "", label.get()), input])
}

pub fn file_button(label: Text, on_file: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file.emit(file);
        }
        // Or choosing the same file again would not be a change.
        input.set_value("");
    };
    element("label", "button", vec![label.into(), html! { <input type="file" {onchange} /> }])
}
