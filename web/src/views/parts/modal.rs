//! A `<dialog>` that is open for as long as it is drawn.

use baghchal_app::Message;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::buttons::IconButton;
use super::fields::spare_field;
use super::notice::NoticeBar;
use crate::dom;
use crate::page::Page;
use crate::text::Text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Page,
    pub title: AttrValue,
    #[prop_or_default]
    pub class: &'static str,
    /// Makes it a question, which stands over any other dialog. A screen reader says this as it
    /// opens.
    #[prop_or_default]
    pub question: Option<AttrValue>,
    /// Stays in view under the body, however long that is.
    #[prop_or_default]
    pub footer: Option<Html>,
    pub children: Html,
}

#[component]
pub fn Modal(Props { page, title, class, question, footer, children }: &Props) -> Html {
    let close = if question.is_some() { Message::Decline } else { Message::CloseDialog };
    let dialog = use_node_ref();
    let body = use_node_ref();
    let opener = use_memo((), |()| dom::focused());
    use_effect_with((), {
        let dialog = dialog.clone();
        let body = body.clone();
        let on_close = page.on(close.clone());
        move |()| {
            let dialog: HtmlDialogElement = dialog.cast().expect("the dialog has been drawn");
            _ = dialog.show_modal();
            // The keys that scroll act on what has the focus.
            _ = body.cast::<HtmlElement>().map(|body| body.focus());
            // A file field's `cancel` bubbles up to here too.
            let on_close = Callback::from(move |event: Event| {
                if event.target() == event.current_target() {
                    on_close.emit(event);
                }
            });
            // Esc sends `cancel` at once and `close` a frame later, but browsers may skip the
            // first.
            let listeners =
                ["cancel", "close"].map(|name| dom::listen(&dialog, name, on_close.clone()));
            move || {
                drop(listeners);
                dialog.close();
                // Safari does not give the focus back by itself.
                _ = opener.as_ref().as_ref().map(HtmlElement::focus);
            }
        }
    });

    // A drag out of a text field also ends in a click on the backdrop, so the press must have begun
    // there.
    let began_outside = use_mut_ref(|| false);
    let is_outside = |event: &Event| dom::around(event, ".sheet").is_none();
    let onpointerdown = {
        let began_outside = began_outside.clone();
        move |event: PointerEvent| *began_outside.borrow_mut() = is_outside(&event)
    };
    let onclick = {
        let page = page.clone();
        let close = close.clone();
        move |event: MouseEvent| {
            if began_outside.take() && is_outside(&event) {
                page.send(close.clone());
            }
        }
    };
    let layer = usize::from(page.dialog.is_some()) + usize::from(question.is_some());
    html! {
        <dialog ref={dialog} class={*class} aria-label={title} aria-description={question.clone()} {onpointerdown} {onclick}>
            <div class="sheet">
                <div class="heading">
                    <h2>{ title }</h2>
                    <IconButton icon="close" label={Text::Close} onclick={page.on(close)} />
                </div>
                <NoticeBar page={page.clone()} {layer} />
                <div class="body" ref={body} tabindex="0">
                    { children.clone() }
                    { spare_field() }
                </div>
                if let Some(footer) = footer {
                    <div class="footer">{ footer.clone() }</div>
                }
                <div class="announcer hidden" aria-live="polite" />
            </div>
        </dialog>
    }
}
