//! Worksheets and their answer key, with the choice of what goes on them.

use baghchal::{Point, Side};
use baghchal_app::board::Setup;
use baghchal_app::learning::{Grade, Theme};
use baghchal_club_app::Message;
use baghchal_club_app::place::{Paper, Place};
use baghchal_club_app::worksheet::{
    Lack, MAX_SHEETS, ON_A_SHEET, Problem, Source, Task, Worksheet,
};
use yew::prelude::*;

use super::leaf;
use crate::board::InkBoard;
use crate::club_page::ClubPage;
use crate::text::{self, Text, number, puzzles};
use crate::views::club::room::Code;
use crate::views::parts::{button, select};

/// The choices, and the sheets if there are any.
pub fn worksheet(page: &ClubPage, chosen: &Worksheet) -> (Html, Option<Html>) {
    let sources = sources(page);
    let title = sources.iter().find(|(source, _)| *source == chosen.source);
    let title = title.map(|(_, name)| name.clone()).unwrap_or_default();
    let found = chosen.problems(&page.game.context);
    let Worksheet { sheets: wanted, set, .. } = *chosen;
    let source = chosen.source.clone();
    let choices = html! {
        <>
            { select(Text::PaperSource, sources, &chosen.source, go(page, move |source| Worksheet { source, sheets: wanted, set: 0 })) }
            { match &found {
                Ok((problems, total)) => html! {
                    <>
                        if *total > ON_A_SHEET {
                            <div class="row in-line">
                                { sheet_choice(*total, wanted, go(page, move |sheets| Worksheet { source: source.clone(), sheets, set: 0 })) }
                                if *total > problems.len() {
                                    { button("button", Text::PaperOthers.get(), page.on(to(Worksheet { set: set + 1, ..chosen.clone() }))) }
                                }
                            </div>
                        }
                        if let Source::Study(_) = chosen.source {
                            <p class="small muted">{ Text::PaperStudyAbout }</p>
                        }
                        if page.site.is_private {
                            <p class="small muted">{ Text::PaperPrivate }</p>
                        }
                    </>
                },
                Err(Lack::Loading) => html! { <p role="status">{ Text::PuzzlesLoading }</p> },
                Err(Lack::NoPositions) => html! { <p class="problem" role="alert">{ Text::PaperNoPositions }</p> },
                Err(Lack::NotFetched) => html! {
                    <>
                        <p class="problem" role="alert">{ Text::PuzzlesFailed }</p>
                        { button("button", Text::LearnTryAgain.get(),
                            page.game.on(baghchal_app::Message::Club(baghchal_app::club::Message::FetchPuzzlesAndCourse))) }
                    </>
                },
            } }
        </>
    };
    (choices, found.ok().map(|(problems, _)| sheets(page, &title, &problems)))
}

fn to(worksheet: Worksheet) -> Message {
    Message::Go(Place::Paper(Paper::Worksheet(worksheet)))
}

fn go<T: 'static>(page: &ClubPage, worksheet: impl Fn(T) -> Worksheet + 'static) -> Callback<T> {
    page.callback(move |value| to(worksheet(value)))
}

fn sources(page: &ClubPage) -> Vec<(Source, String)> {
    let themes = || Theme::FOR_GOATS.into_iter().chain(Theme::FOR_TIGERS);
    let mut sources = Vec::new();
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        sources.push((
            Source::Difficulty(grade),
            Text::PaperOfPuzzles.with(&[&puzzles::grade(grade)]),
        ));
    }
    for theme in themes() {
        sources.push((Source::Theme(theme), Text::PaperOfTheme.with(&[&puzzles::theme(theme)])));
    }
    for theme in themes() {
        sources
            .push((Source::Chapter(theme), Text::PaperOfChapter.with(&[&puzzles::theme(theme)])));
    }
    for study in page.game.saved().studies() {
        let title = study.content().and_then(|content| content.title());
        let title = title.map_or_else(|| text::date(study.changed_at), String::from);
        sources.push((Source::Study(study.id), Text::PaperOfStudy.with(&[&title])));
    }
    sources
}

fn sheet_choice(total: usize, chosen: usize, choose: Callback<usize>) -> Html {
    let most = total.div_ceil(ON_A_SHEET).min(MAX_SHEETS);
    let options = (1..=most).map(|sheets| (sheets, number(sheets))).collect();
    select(Text::PaperSheets, options, &chosen.min(most), choose)
}

fn sheets(page: &ClubPage, title: &str, problems: &[Problem]) -> Html {
    let numbered: Vec<(usize, &Problem)> = (1..).zip(problems).collect();
    let name_line = html! { <span class="name-line">{ Text::ClubName }</span> };
    let key = html! { <ol class="answers">{ for numbered.iter().map(|&(place, problem)| answer(place, problem)) }</ol> };
    html! {
        <>
            for sheet in numbered.chunks(ON_A_SHEET) {
                { leaf("worksheet", title, name_line.clone(), html! {
                    <ol class="problems">{ for sheet.iter().map(|&(place, problem)| diagram(page, place, problem)) }</ol>
                }) }
            }
            { leaf("long", title, html! { <b>{ Text::PaperAnswers }</b> }, key) }
        </>
    }
}

fn diagram(page: &ClubPage, place: usize, problem: &Problem) -> Html {
    let position = problem.position();
    let task = match &problem.task {
        Task::Words(words) => words.clone(),
        Task::Puzzle(puzzle) => puzzles::aim(puzzle).to_string(),
        Task::StudysMove => Text::PaperFindStudysMove.to_string(),
    };
    let on_points =
        |side| text::game::list(Point::all().filter(|&point| position.at(point) == Some(side)));
    let description = Text::PaperDiagram.with(&[&on_points(Side::Tigers), &on_points(Side::Goats)]);
    let link = format!("{}{}", page.address(), problem.link);
    html! {
        <li data-link={link.clone()}>
            <InkBoard position={Setup::from(position)} {description} />
            <div class="beside-diagram">
                <h3>{ number(place) }</h3>
                <p><b>{ text::embed::to_move(position) }</b></p>
                { for text::embed::counts(position.into()).map(|count| html! { <p>{ count }</p> }) }
                <Code {link} label={Text::PaperQr} />
            </div>
            <p class="task">{ task }</p>
            <span class="answer-line" />
        </li>
    }
}

fn answer(place: usize, problem: &Problem) -> Html {
    let mut moves = Vec::new();
    for (index, &played) in problem.line.iter().enumerate() {
        // The replies stand in brackets, so that the pupil's own moves are seen at a glance.
        moves.push(if index % 2 == 0 { played.to_string() } else { format!("({played})") });
    }
    html! {
        <li>
            <b>{ number(place) }</b>
            <p>
                <b>{ moves.join(" ") }</b>{ " " }
                if !problem.also_right.is_empty() {
                    { Text::PaperAlsoRight.with(&[&text::game::list(&problem.also_right)]) }{ " " }
                }
                { &problem.remark }
            </p>
        </li>
    }
}
