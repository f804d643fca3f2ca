//! The first lesson and the course's chapters, as stones on a path.

use baghchal::Side;
use baghchal_app::learning::Theme;
use baghchal_app::navigation::Route;
use baghchal_app::screens::lesson::EXERCISES;
use yew::prelude::*;

use crate::board::Portrait;
use crate::page::Page;
use crate::text::{Text, game, number, puzzles};
use crate::views::parts::icon;

/// The lesson or a chapter.
struct Stone {
    name: Text,
    picture: Html,
    /// Whether each of its exercises is passed. There are none until the course has loaded.
    passed: Vec<bool>,
    route: Route,
}

impl Stone {
    fn is_done(&self) -> bool {
        !self.passed.is_empty() && !self.passed.contains(&false)
    }
}

pub fn path(page: &Page) -> Html {
    let lesson = [lesson(page)];
    let of_goats = Theme::FOR_GOATS.map(|theme| chapter(page, theme));
    let of_tigers = Theme::FOR_TIGERS.map(|theme| chapter(page, theme));
    // Whoever has won a game knows the rules.
    let skipped = usize::from(page.saved().next_rung().number() > 1);
    let mut stones = lesson.iter().chain(&of_goats).chain(&of_tigers).skip(skipped);
    let next = stones.find(|stone| !stone.is_done()).map(|stone| stone.name);
    let list = |stones: &[Stone]| {
        html! { <ol>{ for stones.iter().map(|one| stone(page, one, Some(one.name) == next)) }</ol> }
    };
    html! {
        <section class="box path">
            <h2>{ Text::Course }</h2>
            if page.context.library.course.has_failed() {
                <p class="problem">{ Text::CourseFailed }</p>
            }
            { list(&lesson) }
            for (side, stones) in [(Side::Goats, &of_goats[..]), (Side::Tigers, &of_tigers[..])] {
                <h3><Portrait {side} />{ game::by_side(side, Text::AsGoats, Text::AsTigers) }</h3>
                { list(stones) }
            }
        </section>
    }
}

fn lesson(page: &Page) -> Stone {
    let passed = EXERCISES.each_ref().map(|exercise| page.saved().is_done(&exercise.token()));
    let first = passed.iter().position(|is_passed| !is_passed).unwrap_or(0);
    Stone {
        name: Text::MenuLesson,
        picture: icon("lesson"),
        passed: passed.to_vec(),
        route: Route::Lesson(first),
    }
}

fn chapter(page: &Page, theme: Theme) -> Stone {
    let syllabus = page.context.library.course.get();
    let exercises = syllabus.map(|syllabus| syllabus.chapter(theme)).unwrap_or_default();
    let passed: Vec<bool> =
        exercises.iter().map(|one| page.saved().is_done(&one.token())).collect();
    Stone {
        name: puzzles::theme(theme),
        picture: number(theme as usize + 1).into(),
        passed,
        route: Route::Course(theme.name().into()),
    }
}

fn stone(page: &Page, stone: &Stone, is_next: bool) -> Html {
    let done = stone.passed.iter().filter(|&&is_passed| is_passed).count();
    let count = Text::PuzzlesSolved.with(&[&number(done), &number(stone.passed.len())]);
    html! {
        <li class={stone.is_done().then_some("done")} aria-current={is_next.then_some("step")}>
            <button type="button" onclick={page.go(stone.route.clone())}>
                <span class="stone" aria-hidden="true">
                    { if stone.is_done() { icon("check") } else { stone.picture.clone() } }
                </span>
                <span class="name">
                    <b>{ stone.name }</b>
                    if !stone.passed.is_empty() {
                        <span class="beads" role="img" aria-label={count}>
                            for &is_passed in &stone.passed {
                                <i class={is_passed.then_some("passed")} />
                            }
                        </span>
                    }
                </span>
            </button>
        </li>
    }
}
