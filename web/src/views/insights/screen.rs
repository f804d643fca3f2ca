use baghchal::Side;
use baghchal_app::insights::{MOST_GAMES, Stage, Summary};
use baghchal_app::learning::Theme;
use baghchal_app::navigation::{Dialog, PuzzleChoice, Route};
use baghchal_app::screens::insights::{self, Insights};
use baghchal_app::storage::settings::SIDES;
use yew::prelude::*;

use super::charts;
use crate::board::Portrait;
use crate::page::Page;
use crate::text::{Text, game, number, puzzles};
use crate::views::parts::{NoticeBar, button, meter, offer_download, title_bar};

pub fn insights_screen(page: &Page, screen: &Insights) -> Html {
    let summary = &screen.summary;
    html! {
        <div class="columns insights">
            { title_bar(page, Text::Insights) }
            <NoticeBar page={page.clone()} />
            if summary.games == 0 {
                <section class="box stack">
                    <p>{ Text::InsightsEmpty }</p>
                    { button("button", Text::MenuImport.get(), page.open(Dialog::Import)) }
                </section>
            } else {
                { judging(page, summary) }
                for side in SIDES {
                    { of_side(summary, side) }
                }
                { goats_lost(summary) }
                { mistakes(page, summary) }
            }
        </div>
    }
}

fn judging(page: &Page, summary: &Summary) -> Html {
    if summary.judged == summary.games {
        let latest =
            if summary.games == MOST_GAMES { Text::InsightsLatest } else { Text::InsightsAll };
        return html! { <p class="wide small muted" role="status">{ latest.count(summary.games) }</p> };
    }
    let progress = Text::InsightsJudged.with(&[&number(summary.judged), &number(summary.games)]);
    let start = page.on(insights::Message::StartJudging.into());
    let stop = page.on(insights::Message::StopJudging.into());
    let stage = page.context.judging.stage;
    html! {
        <section class="wide box stack">
            if stage == Stage::NeedsData {
                <p role="status">{ Text::InsightsNeedData }</p>
                { offer_download(page) }
            } else {
                <div class="judging">
                    <span>{ &progress }</span>
                    if let Stage::Working(_) = stage {
                        { button("button", Text::InsightsStop.get(), stop) }
                    } else {
                        { button("button", Text::InsightsGoOn.get(), start) }
                    }
                    { meter(&progress, summary.judged, summary.games) }
                </div>
            }
            if stage == Stage::Failed {
                <p class="problem" role="alert">{ Text::InsightsFailed }</p>
            }
        </section>
    }
}

fn of_side(summary: &Summary, side: Side) -> Html {
    let total = summary.total(side);
    html! {
        if total.games() > 0 {
            <section class="box stack">
                <div class="side-head">
                    <Portrait {side} />
                    <h2>{ game::by_side(side, Text::AsGoats, Text::AsTigers) }</h2>
                    if let Some(accuracy) = total.accuracy() {
                        <p><b>{ Text::InsightsPercent.count(accuracy) }</b>{ Text::InsightsAccuracy }</p>
                    }
                </div>
                { charts::results(total) }
                { charts::over_time(&summary.periods(side)) }
            </section>
        }
    }
}

fn goats_lost(summary: &Summary) -> Html {
    html! {
        if summary.goats_lost.iter().any(|&count| count > 0) {
            <section class="box stack">
                <h2>{ Text::InsightsLost }</h2>
                { charts::goats_lost(summary.goats_lost) }
            </section>
        }
    }
}

fn mistakes(page: &Page, summary: &Summary) -> Html {
    let Some(&(_, most)) = summary.mistakes.first() else { return Html::default() };
    let row = |&(theme, count): &(Theme, usize)| {
        let name = puzzles::theme(theme);
        let to_puzzles = page.go(Route::Puzzles(PuzzleChoice::Next, Some(theme)));
        html! {
            <div role="group" aria-label={name}>
                <Portrait side={theme.side()} />
                <b>{ name }</b>
                <span>{ Text::InsightsTimes.count(count) }</span>
                <span aria-hidden="true">{ meter(name.get(), count, most) }</span>
                <div class="row">
                    { button("button", Text::MenuPuzzles.get(), to_puzzles) }
                    { button("button", Text::InsightsChapter.get(), page.go(Route::Course(theme.name().into()))) }
                </div>
            </div>
        }
    };
    html! {
        <section class="box stack">
            <h2>{ Text::InsightsMistakes }</h2>
            <div class="kinds">{ for summary.mistakes.iter().map(row) }</div>
        </section>
    }
}
