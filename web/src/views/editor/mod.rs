//! The position editor.

use baghchal::Side;
use baghchal_app::board::MOST_CAPTURES;
use baghchal_app::navigation::Dialog;
use baghchal_app::screens::Screen;
use baghchal_app::screens::editor::{self, Editor};
use baghchal_app::storage::settings::SIDES;
use yew::prelude::*;

use super::parts::{Choice, Coach, Stage, Tool, icon, radio, typed};
use crate::board::Portrait;
use crate::page::{Page, PageProps};
use crate::text::{self, Text, game};

#[component]
pub fn EditorScreen(PageProps { page }: &PageProps) -> Html {
    let Screen::Editor(screen) = &page.screen else { return Html::default() };
    let status = html! {
        <Coach page={page.clone()} task={text::editor::verdict(screen.setup)} feedback={text::editor::counts(screen.setup)} />
    };
    let oninput = page.callback(|event: InputEvent| editor::Message::Type(typed(&event)).into());
    html! {
        <Stage page={page.clone()} title={Text::EditorTitle} class="editor" {status} moves={choices(page, screen)} tools={tools(page, screen)}>
            <div class="box stack">
                <label class="paste">
                    <span>{ Text::EditorFen }</span>
                    <textarea class="code" rows="2" spellcheck="false" autocapitalize="off" value={screen.text()} {oninput}
                        onchange={page.on(editor::Message::FinishTyping.into())} aria-invalid={screen.unread.as_ref().map(|_| "true")} />
                </label>
                if let Some(problem) = text::editor::unread(screen) {
                    <p class="problem">{ problem }</p>
                }
                <p class="muted small">{ Text::EditorHelp }</p>
            </div>
        </Stage>
    }
}

fn choices(page: &Page, screen: &Editor) -> Html {
    let on = |message: editor::Message| page.on(message.into());
    let face = |piece: Option<Side>, name: Text| {
        let picture = piece.map_or_else(|| icon("delete"), |side| html! { <Portrait {side} /> });
        html! { <>{ picture }<span class="hidden">{ name }</span></> }
    };
    let pieces = [
        (Some(Side::Goats), Text::PointGoat),
        (Some(Side::Tigers), Text::PointTiger),
        (None, Text::EditorRemove),
    ];
    html! {
        <div class="setup">
            <Choice legend={Text::EditorPut} class="pieces-held">
                for (piece, name) in pieces {
                    { radio("held", piece == screen.held, on(editor::Message::Hold(piece)), face(piece, name)) }
                }
            </Choice>
            <Choice legend={Text::EditorTurn}>
                for side in SIDES {
                    { radio("turn", side == screen.setup.turn, on(editor::Message::SetTurn(side)), game::side(side).into()) }
                }
            </Choice>
            <Choice legend={Text::EditorCaptured} class="captures">
                for count in 0..=MOST_CAPTURES {
                    { radio("captured", count == screen.setup.captured, on(editor::Message::SetCaptured(count)), text::number(count).into()) }
                }
            </Choice>
        </div>
    }
}

fn tools(page: &Page, screen: &Editor) -> Html {
    let on = |message: editor::Message| page.on(message.into());

    html! {
        <>
            <Tool icon="undo" label={Text::Undo} repeats=true enabled={screen.can_undo()} onclick={on(editor::Message::Undo)} />
            <Tool icon="close" label={Text::EditorClear} onclick={on(editor::Message::Clear)} />
            <Tool icon="restart" label={Text::ReviewStart} onclick={on(editor::Message::Reset)} />
            <Tool icon="play" label={Text::ReviewPlayOn} enabled={page.screen.continuation().is_some()} onclick={page.open(Dialog::NewGame)} />
            <Tool icon="analyse" label={Text::Analyse} primary=true enabled={screen.new_game().is_some()}
                onclick={on(editor::Message::Analyse)} />
        </>
    }
}
