//! Something to pass on, with the ways in which it can leave the page.

use baghchal_app::Message;
use baghchal_app::effect::{Export, Way};
use baghchal_app::notice::Copyable;
use yew::prelude::*;

use crate::effects::has_share_sheet;
use crate::page::Page;
use crate::text::Text;

pub fn parcel(page: &Page, name: Text, what: Copyable, text: String, is_main: bool) -> Html {
    let mut ways = Vec::new();
    let is_snippet = what == Copyable::Snippet;
    if has_share_sheet() && !is_snippet {
        ways.push((Way::ShareSheet, Text::ShareSend));
    }
    if what != Copyable::Picture {
        ways.push((Way::Clipboard, Text::ShareCopy));
    }
    if what != Copyable::Link && !is_snippet {
        ways.push((Way::File, Text::ShareDownload));
    }
    html! {
        <section class="parcel">
            <h3>{ name }</h3>
            <div class="row">
                for (index, (way, verb)) in ways.into_iter().enumerate() {
                    <button type="button" class={if index == 0 && is_main { "button primary" } else { "button" }}
                        onclick={page.on(Message::Export(Export { what, text: text.clone(), way }))}>
                        { verb }<span class="hidden">{ format!(": {name}") }</span>
                    </button>
                }
            </div>
            if what == Copyable::Link || is_snippet {
                <input class="code" readonly=true value={text} aria-label={name} />
            } else if what == Copyable::Record {
                <textarea class="code" readonly=true rows="6" value={text} aria-label={name} />
            }
        </section>
    }
}
