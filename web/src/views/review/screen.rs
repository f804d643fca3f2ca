use baghchal_app::Message;
use baghchal_app::route::Dialog;
use baghchal_app::screens::Screen;
use baghchal_app::screens::review::{self, Mode, Reviewing, Work};
use baghchal_app::step::Step;
use yew::prelude::*;

use super::{findings::findings, graph::graph};
use crate::page::{Page, PageProps};
use crate::text::{self, Text};
use crate::views::parts::{Coach, Stage, Tool, download, meter};

#[component]
pub fn ReviewScreen(PageProps { page }: &PageProps) -> Html {
    let Screen::Review(screen) = &page.screen else { return Html::default() };
    let on = |message: review::Message| page.on(Message::Review(message));
    let work = text::review::work(screen);
    // In the status line, as a small phone shows nothing of the panel.
    let progress = match screen.work {
        Work::Running { percent, .. } => meter(&work, percent.into(), 100),
        _ => Html::default(),
    };
    let status = html! { <Coach page={page.clone()} heading={progress} task={text::review::commentary(screen)} /> };
    let (label, action) = match screen.work {
        Work::Running { .. } => (Text::Cancel, review::Message::Cancel),
        _ => (Text::ReviewRestart, review::Message::Restart),
    };
    html! {
        <Stage page={page.clone()} title={Text::ReviewGame} class="coached review" {status} tools={tools(page, screen)}>
            if page.context.download.is_some() {
                <div class="box">{ download(page) }</div>
            } else if screen.review().is_some() && !screen.is_exact() {
                <div class="box stack">
                    <p>{ Text::ReviewNotExact }</p>
                    <button type="button" class="button primary" onclick={page.on(Message::StartDownload)}>
                        { text::game::with_download_size(Text::ComputerDownload) }
                    </button>
                </div>
            }
            if let Some(review) = screen.review() {
                { graph(page, screen, review) }
                { findings(page, screen) }
            } else {
                <div class="box stack">
                    <p>{ work }</p>
                    <button type="button" class="button" onclick={on(action)}>{ label }</button>
                </div>
            }
            <p class="muted small about-game">
                <bdi>{ text::game::mode(&screen.game) }</bdi>{ " · " }
                <bdi>{ text::game::day(&screen.game) }</bdi>
                if let Some(result) = text::game::result(&screen.game) {
                    { " · " }{ result }
                }
            </p>
            <button type="button" class="button" onclick={page.open(Dialog::Share)}>{ Text::ShareTitle }</button>
        </Stage>
    }
}

fn tools(page: &Page, screen: &Reviewing) -> Html {
    let on = |message: review::Message| page.on(Message::Review(message));
    let step = |step: Step| on(review::Message::Step(step));
    let (index, next_mistake) = (screen.index, screen.next_turning_point());
    html! {
        <>
            <Tool icon="previous" label={Text::ReviewPrevious} enabled={index > 0} onclick={step(Step::Previous)} />
            <Tool icon="next" label={Text::LearnNext} enabled={index < screen.game.played().len()} onclick={step(Step::Next)} />
            <Tool icon="review" label={Text::ReviewNextPoint} enabled={next_mistake.is_some()}
                onclick={step(Step::To(next_mistake.unwrap_or(index)))} />
            if matches!(screen.mode, Mode::Trying(_)) {
                <Tool icon="hint" label={Text::PuzzleSolution} onclick={step(Step::To(index))} />
            } else {
                <Tool icon="restart" label={Text::LearnTryAgain} enabled={screen.turning_point().is_some()}
                    onclick={on(review::Message::TryAgain(index))} />
            }
            <Tool icon="play" label={Text::ReviewPlayOn} enabled={screen.continuation().is_some()}
                onclick={on(review::Message::OfferPlayOn)} />
        </>
    }
}
