//! A `<dialog>` that is open for as long as it is drawn.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{element, group, icon_button, notice, text};
use crate::{app::App, dom, state::Action, text::Text};

/// A press on the backdrop sooner than this is the second half of a double tap, not a wish to close.
const SETTLING_MS: u64 = 700;

pub fn modal(app: &App, title: &str, body: Html) -> Html {
    modal_of_kind(app, "", title, None, body)
}

/// `kind` is a class for the styles. A screen reader says `description` as the dialog opens.
pub fn modal_of_kind(app: &App, kind: &'static str, title: &str, description: Option<String>, body: Html) -> Html {
    let close = icon_button("close", Text::Close, true, app.on(Action::Back));
    let is_on_top = app.question.is_none() || kind == "question";
    let content = super::all(vec![
        element("div", "heading", vec![text("h2", "", title), close]),
        if is_on_top { notice(app) } else { Html::default() },
        // A body that scrolls must be within the keyboard's reach.
        html! { <div class="body" tabindex={(kind == "rules").then_some("0")}>{ body }</div> },
        html! { <div class="announcer hidden" aria-live="polite" /> },
    ]);
    let content = group("sheet", vec![content]);
    html! { <Modal key={kind} {kind} title={title.to_owned()} {description} {content} on_close={app.on(Action::Back)} /> }
}

#[derive(Properties)]
struct Props {
    kind: &'static str,
    title: String,
    description: Option<String>,
    content: Html,
    on_close: Callback<MouseEvent>,
}

/// The content has new callbacks at every render, so comparing it would only cost time and bytes.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

struct Modal {
    dialog: NodeRef,
    opener: Option<HtmlElement>,
    opened_at: u64,
    /// Whether the latest press began on the backdrop. A drag out of a text field also ends in a click there.
    pressed_outside: bool,
    listeners: Vec<gloo_events::EventListener>,
}

impl Component for Modal {
    type Message = Event;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            dialog: NodeRef::default(),
            opener: dom::focused(),
            opened_at: dom::now(),
            pressed_outside: false,
            listeners: Vec::new(),
        }
    }

    fn update(&mut self, context: &Context<Self>, event: Event) -> bool {
        let is_outside = dom::around(&event, ".sheet").is_none();
        match event.type_().as_str() {
            "pointerdown" => self.pressed_outside = is_outside && dom::now() > self.opened_at + SETTLING_MS,
            "click" if !(is_outside && self.pressed_outside) => {}
            _ if self.listeners.is_empty() => {}
            // Esc sends `cancel` at once and `close` a frame later, but browsers may skip the first.
            _ => {
                self.listeners.clear();
                context.props().on_close.emit(event.unchecked_into());
            }
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { kind, title, description, content, .. } = context.props();
        html! {
            <dialog ref={&self.dialog} class={*kind} aria-label={title.clone()} aria-description={description.clone()}>
                { content.clone() }
            </dialog>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        let Some(dialog) = self.dialog.cast::<HtmlDialogElement>().filter(|_| first) else { return };
        _ = dialog.show_modal();
        for name in ["cancel", "close", "pointerdown", "click"] {
            self.listeners.push(dom::listen(&dialog, name, context.link().callback(|event| event)));
        }
    }

    /// A dialog that is removed, not closed, does not give the focus back by itself.
    fn destroy(&mut self, _: &Context<Self>) {
        self.listeners.clear();
        if let Some(dialog) = self.dialog.cast::<HtmlDialogElement>() {
            dialog.close();
        }
        if let Some(opener) = &self.opener {
            _ = opener.focus();
        }
        dom::restore_focus();
    }
}
