//! The row of buttons by the board.

use baghchal_app::Message;
use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::screens::analysis::{self, Analysis, Mode};
use baghchal_app::storage::settings::Setting;
use yew::prelude::*;

use crate::page::Page;
use crate::text::{Text, game};
use crate::views::parts::{Tool, button};

pub fn tools(page: &Page, screen: &Analysis) -> Html {
    let on = |message: analysis::Message| page.on(message.into());
    let shows_values = page.saved().settings().values;
    let summary = html! { <Tool icon="review" label={Text::ReviewSummary} onclick={on(analysis::Message::ShowSummary)} /> };
    let play_on = html! {
        <Tool icon="play" label={Text::ReviewPlayOn} enabled={page.screen.continuation().is_some()} onclick={page.open(Dialog::NewGame)} />
    };
    let share =
        html! { <Tool icon="share" label={Text::Share} onclick={page.open(Dialog::Share)} /> };
    if screen.is_practising() {
        let is_trying = matches!(screen.mode, Mode::Trying(_));
        return html! {
            <>
                { summary }
                <Tool icon="hint" label={Text::PuzzleSolution} enabled={is_trying} onclick={on(analysis::Message::ShowSolution)} />
                { play_on }
                <Tool icon="next" label={Text::LearnNext} primary={!is_trying} onclick={on(analysis::Message::NextMistake)} />
            </>
        };
    }
    if screen.mode == Mode::Summary && screen.next_mistake().is_some() {
        let label =
            if screen.own_side().is_some() { Text::ReviewLearn } else { Text::ReviewLearnFromAll };
        return html! { <>{ button("button primary onward", label.get(), on(analysis::Message::NextMistake)) }{ share }</> };
    }
    html! {
        <>
            if screen.reviewed.is_some() {
                { summary }
            }
            if screen.lacks_data() && shows_values {
                <Tool icon="import" label={game::with_download_size(Text::AnalysisGetValues)} primary=true
                    enabled={page.context.download.is_none()} onclick={page.on(Message::StartDownload)} />
            } else {
                <Tool icon="eye" label={if shows_values { Text::AnalysisHide } else { Text::AnalysisShow }}
                    onclick={page.on(Message::Set(Setting::Values(!shows_values)))} />
            }
            <Tool icon="hint" label={Text::AnalysisWatch} enabled={shows_values && !screen.line_to_watch().is_empty()}
                onclick={on(analysis::Message::Watch)} />
            <Tool icon="edit" label={Text::EditorOpen} onclick={page.go(Route::Editor(screen.game.position().into()))} />
            { play_on }
            { share }
        </>
    }
}
