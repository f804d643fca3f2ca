use baghchal::{Move, Repetition};
use baghchal_app::Message;
use baghchal_app::notice::Notice;
use baghchal_app::screens::Screen;
use baghchal_app::screens::analysis::{self, Analysis, Mode, Reviewing, Source};
use yew::prelude::*;

use super::{candidates::candidates, graph::graph, mistakes::mistakes, notes::notes, tools::tools};
use crate::page::{Page, PageProps};
use crate::text::{self, Text, game};
use crate::views::openings::followed_plans;
use crate::views::parts::{Coach, IconButton, MoveList, Stage, button, download, meter};

#[component]
pub fn AnalysisScreen(PageProps { page }: &PageProps) -> Html {
    let Screen::Analysis(screen) = &page.screen else { return Html::default() };
    // In the status line, as a small phone shows nothing of the panel.
    let progress = match (&screen.reviewing, page.context.download) {
        (_, Some(share)) => {
            meter(&game::with_download_size(Text::ComputerDownloading), share.into(), 100)
        }
        (&Reviewing::Running { percent, .. }, _) => {
            meter(&text::review::work(screen), percent.into(), 100)
        }
        _ => Html::default(),
    };
    let result = match &screen.reviewed {
        Some(played) if screen.mode == Mode::Summary => game::result(played),
        _ => None,
    };
    let heading = html! { <>{ progress }if let Some(result) = result { <h2>{ result }</h2> }</> };
    let (task, feedback) = text::analysis::commentary(screen, &page.context);
    let compared = if page.saved().settings().values { screen.moves_to_compare() } else { None };
    let watch = |first: Move, message: analysis::Message| {
        button("button quiet note", &Text::DifferenceWatch.with(&[&first]), page.on(message.into()))
    };
    let status = html! {
        <>
            <Coach page={page.clone()} {heading} {task} {feedback} />
            if let Some([played, better]) = compared {
                <div class="trouble">
                    { watch(played, analysis::Message::Watch) }
                    { watch(better, analysis::Message::WatchBetter) }
                </div>
            }
            if let Some(comment) = screen.comment() {
                <p class="note quoted" dir="auto">{ comment }</p>
            } else if let Some(leading) = leading_moves(page, screen) {
                <p class="note leading">{ leading }</p>
            }
        </>
    };
    let title = match &screen.reviewed {
        Some(played) if played.is_over() => Text::ReviewGame,
        _ => Text::Analysis,
    };
    html! {
        <Stage
            page={page.clone()}
            {title}
            class="analysis"
            bar={html! { <IconButton icon="flip" label={Text::TurnBoard} onclick={page.on(Message::TurnBoard)} /> }}
            {status}
            moves={html! { <MoveList page={page.clone()} line={screen.move_list()} advice={Text::AnalysisAdvice} last={Text::HistoryEnd} /> }}
            tools={tools(page, screen)}
        >
            { work(page, screen) }
            if let Some(findings) = screen.findings() {
                { graph(page, screen, findings) }
                { mistakes(page, screen, findings) }
            }
            if !screen.is_practising() {
                { candidates(page, screen) }
                { followed_plans(page, screen.reviewed.as_ref().map_or(&screen.game, |played| played.game())) }
                { notes(page, screen) }
            }
            if screen.game.repetition() != Repetition::Draw {
                <p class="muted small">{ Text::NotExactUnderRule }</p>
            }
            if let Some(played) = &screen.reviewed {
                <p class="muted small about-game">
                    <bdi>{ game::mode(played) }</bdi>{ " · " }
                    <bdi>{ game::day(played) }</bdi>
                </p>
            }
        </Stage>
    }
}

/// The list of moves may be out of sight, so the status line names the best, and thereby says what
/// the numbers on the board are. At a marked move it has enough to say already.
fn leading_moves(page: &Page, screen: &Analysis) -> Option<String> {
    let is_marked = screen.mistake().is_some()
        || screen.inaccuracy().is_some()
        || screen.moves_to_compare().is_some();
    if screen.mode != Mode::Browsing || is_marked {
        return None;
    }
    text::analysis::leading_moves(&screen.candidates(page.saved().settings().values))
}

/// What stands between the player and exact answers, and what can be done about it.
fn work(page: &Page, screen: &Analysis) -> Html {
    if page.context.download.is_some() {
        return html! { <div class="box">{ download(page) }</div> };
    }
    let retry = analysis::Message::Retry.into();
    let (words, label, message) = match screen.reviewing {
        Reviewing::Running { .. } => (
            text::review::work(screen),
            Text::Cancel.to_string(),
            analysis::Message::CancelReview.into(),
        ),
        Reviewing::Cancelled | Reviewing::Failed => {
            (text::review::work(screen), Text::ReviewRestart.to_string(), retry)
        }
        _ if screen.source == Source::Failed => {
            (Text::AnalysisFailed.to_string(), Text::ComputerRetry.to_string(), retry)
        }
        _ if screen.lacks_data() => {
            let words =
                if screen.reviewed.is_some() { Text::ReviewNotExact } else { Text::AnalysisOffer };
            (
                words.to_string(),
                game::with_download_size(Text::ComputerDownload),
                Message::StartDownload,
            )
        }
        _ => return Html::default(),
    };
    // The notice itself stands above the board, out of sight of someone who has scrolled to here.
    let failure = page.context.notice.as_ref().filter(|&notice| *notice == Notice::NotDownloaded);
    html! {
        <div class="box stack">
            if let Some(notice) = failure {
                <p class="problem">{ text::notice(notice, &page.context) }</p>
            } else {
                <p>{ words }</p>
            }
            { button("button", &label, page.on(message)) }
        </div>
    }
}
