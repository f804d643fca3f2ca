//! The study's name, the comment on the move that is shown, and what can be done with its
//! variation.

use baghchal_app::notice::Notice;
use baghchal_app::screens::analysis::{self, Analysis};
use baghchal_app::studies::TITLE_LENGTH;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::page::Page;
use crate::text::{self, Text};
use crate::views::parts::{Tool, typed};

pub fn notes(page: &Page, screen: &Analysis) -> Html {
    let on = |message: analysis::Message| page.on(message.into());
    let oninput =
        page.callback(|event: InputEvent| analysis::Message::Comment(typed(&event)).into());
    let rename = page.callback(|event: InputEvent| {
        let field: HtmlInputElement = event.target_unchecked_into();
        analysis::Message::Rename(field.value()).into()
    });
    // The notice itself stands above the board, out of sight of someone who is typing.
    let refusal =
        page.context.notice.as_ref().filter(|notice| matches!(notice, Notice::StudyLimit(_)));
    html! {
        <section class="box stack notes">
            if screen.reviewed.is_none() || screen.is_kept {
                <label class="paste">
                    <span>{ Text::StudyName }</span>
                    <input class="code comment" type="text" dir="auto" maxlength={TITLE_LENGTH.to_string()}
                        value={screen.name().to_owned()} oninput={rename} />
                </label>
            }
            <label class="paste">
                <span>{ Text::AnalysisComment.with(&[&text::analysis::place(&screen.game)]) }</span>
                <textarea class="code comment" rows="2" dir="auto" value={screen.draft.clone()} {oninput} />
            </label>
            if let Some(notice) = refusal {
                <p class="problem">{ text::notice(notice, &page.context) }</p>
            }
            <div class="places">
                <Tool icon="up" label={Text::AnalysisPromote} enabled={screen.can_promote()} onclick={on(analysis::Message::Promote)} />
                <Tool icon="delete" label={Text::AnalysisDelete} enabled={screen.can_delete()} onclick={on(analysis::Message::Delete)} />
                <Tool icon="undo" label={Text::AnalysisRestore} enabled={screen.can_restore()} onclick={on(analysis::Message::Restore)} />
            </div>
        </section>
    }
}
