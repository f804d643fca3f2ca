//! The dialog that takes pasted text or a file.

use baghchal_app::Message;
use baghchal_app::dialogs::import::{self, Problem};
use baghchal_records::{Error, GameResult, Record};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::board::Diagram;
use crate::page::{Page, PageProps};
use crate::text::{self, Text};
use crate::views::parts::{Choice, FileButton, Modal, button, icon, radio, select};

#[component]
pub fn Import(PageProps { page }: &PageProps) -> Html {
    let state = &page.import;
    let field = use_node_ref();
    let pasted = move |field: &NodeRef| {
        field.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default()
    };
    let read = page.callback({
        let field = field.clone();
        move |_: MouseEvent| Message::Import(import::Message::Read(pasted(&field)))
    });
    html! {
        <Modal page={page.clone()} title={Text::MenuImport} class="import">
            <label class="paste">
                <span>{ Text::ImportPaste }</span>
                // The field keeps its own text, and each drawing hands it back, or Yew would empty
                // the field.
                <textarea value={pasted(&field)} ref={field} class="code" rows="5" spellcheck="false" autocapitalize="off"
                    placeholder="1. c3 a1-b2 2. d5 b2xd4" aria-invalid={state.problem.as_ref().map(|_| "true")} />
            </label>
            <Choice legend={Text::ImportThen}>
                for (wants_review, label) in [(false, Text::ReviewPlayOn), (true, Text::ReviewGame)] {
                    { radio("then", wants_review == state.wants_review, page.on(Message::Import(import::Message::WantReview(wants_review))), label.into()) }
                }
            </Choice>
            <div class="row">
                <button type="button" class="button primary" onclick={read}>{ Text::ImportRead }</button>
                <FileButton page={page.clone()} label={Text::ImportFile} />
            </div>
            if let Some(problem) = &state.problem {
                <p class="finding problem">{ text::import_problem(problem) }</p>
            }
            if !state.found.is_empty() {
                <h3 class="finding">{ Text::ImportSeveral.count(state.found.len()) }</h3>
                { all_at_once(page) }
                <ul class="found">
                    for (index, game) in state.found.iter().take(state.listed).enumerate() {
                        <li>{ entry(page, index, game) }</li>
                    }
                </ul>
                if state.found.len() > state.listed {
                    <button type="button" class="button" onclick={page.on(Message::Import(import::Message::ShowMore))}>
                        { Text::ShowMore }
                    </button>
                }
            }
        </Modal>
    }
}

fn all_at_once(page: &Page) -> Html {
    let state = &page.import;
    let readable = state.found.iter().flatten().count();
    if readable < 2 {
        return Html::default();
    }
    let mut names = vec![(None, Text::ImportNobody.to_string())];
    names.extend(state.players.iter().map(|name| (Some(name.clone()), name.clone())));
    let choose = page.callback(|name| Message::Import(import::Message::IAm(name)));
    let keep_all = page.on(Message::Import(import::Message::KeepAll));
    html! {
        <div class="stack">
            if !state.players.is_empty() {
                { select(Text::ImportIAm, names, &state.own_name, choose) }
            }
            { button("button", &Text::ImportAll.count(readable), keep_all) }
            <p role="status">{ state.own_games.map(|count| Text::ImportOwn.count(count)) }</p>
            if readable < state.found.len() {
                <p class="problem">{ Text::ImportLeftOut.count(state.found.len() - readable) }</p>
            }
        </div>
    }
}

fn entry(page: &Page, index: usize, game: &Result<Record, Error>) -> Html {
    let numbered = Text::ImportGame.count(index + 1);
    let record = match game {
        Ok(record) => record,
        Err(error) => {
            let problem = text::import_problem(&Problem::Text(error.clone()));
            return html! { <div class="name faulty"><b>{ numbered }</b><span class="problem">{ problem }</span></div> };
        }
    };
    let mut facts = Vec::new();
    facts.extend(
        record
            .goats
            .as_ref()
            .zip(record.tigers.as_ref())
            .map(|(goats, tigers)| Text::Versus.with(&[goats, tigers])),
    );
    facts.extend(record.date.clone());
    facts.push(text::game::length(record.game.moves().len()));
    if record.result() != GameResult::Unfinished {
        facts.push(record.result().to_string());
    }
    html! {
        <button type="button" class="tile" onclick={page.on(Message::Import(import::Message::Choose(index)))}>
            <Diagram position={record.game.position()} />
            <span class="name">
                <b><bdi>{ record.title.clone().unwrap_or(numbered) }</bdi></b>
                <span class="muted">
                    // Each is isolated, so that a name written right to left cannot reorder the
                    // result.
                    for (place, fact) in facts.into_iter().enumerate() {
                        <>{ if place > 0 { " · " } else { "" } }<bdi>{ fact }</bdi></>
                    }
                </span>
            </span>
            { icon("next") }
        </button>
    }
}
