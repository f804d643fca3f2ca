use baghchal_app::Message;
use baghchal_app::catalogue::{Catalogue, Grade};
use baghchal_app::route::{Dialog, Route};
use baghchal_app::screens::Screen;
use baghchal_app::screens::puzzles::{self, Feedback, Puzzles};
use yew::prelude::*;

use crate::board::Diagram;
use crate::page::{Page, PageProps};
use crate::text::learning::{self, Mood, Remark};
use crate::text::{Text, number};
use crate::views::parts::{Coach, Stage, Tool, button, icon, meter};

#[component]
pub fn PuzzlesScreen(PageProps { page }: &PageProps) -> Html {
    let Screen::Puzzles(screen) = &page.screen else { return Html::default() };
    let puzzle = screen.puzzle(&page.context);
    let heading = html! {
        if let Some(heading) = learning::puzzle_heading(screen, &page.context) {
            <h2 class={puzzle.filter(|puzzle| page.saved().is_done(&puzzle.token())).map(|_| "done")}>{ heading }</h2>
        }
    };
    let status = html! {
        <Coach page={page.clone()} {heading} task={puzzle.map(|puzzle| Remark::new(Mood::Plain, learning::aim(puzzle)))}
            feedback={learning::puzzle_feedback(screen, &page.context)} />
    };
    html! {
        <Stage page={page.clone()} title={Text::MenuPuzzles} class="coached puzzles" {status} tools={tools(page, screen)}>
            if screen.current.is_some() {
                { button("button", Text::AnalysePosition.get(), page.go(Route::Analyse(screen.playback.game.clone().into()))) }
            }
            if let Some(index) = page.context.catalogue.of_the_day(page.context.now.day()) {
                { daily(page, index) }
                <section class="box">
                    <h2>{ Text::PuzzlesProgress }</h2>
                    for grade in Grade::ALL {
                        { progress(page, grade) }
                    }
                </section>
            }
        </Stage>
    }
}

fn tools(page: &Page, screen: &Puzzles) -> Html {
    let on = |message: puzzles::Message| page.on(Message::Puzzles(message));
    html! {
        if let Some(current) = screen.current {
            <Tool icon="restart" label={Text::PuzzleAgain} enabled={screen.feedback != Feedback::Waiting}
                onclick={on(puzzles::Message::Choose(current))} />
            <Tool icon="hint" label={Text::PuzzleSolution} enabled={!screen.is_over()} onclick={on(puzzles::Message::ShowSolution)} />
            <Tool icon="games" label={Text::PuzzlesAll} onclick={page.open(Dialog::Puzzles)} />
            <Tool icon="next" label={Text::LearnNext} primary={screen.is_over()} onclick={on(puzzles::Message::Next)} />
        } else if matches!(page.context.catalogue, Catalogue::Failed) {
            <button type="button" class="button primary" onclick={on(puzzles::Message::Reload)}>{ Text::LearnTryAgain }</button>
        }
    }
}

fn daily(page: &Page, index: usize) -> Html {
    let puzzle = &page.context.catalogue.puzzles()[index];
    let about = if page.saved().is_done(&puzzle.token()) { Text::PuzzleDone } else { learning::grade(puzzle.grade) };
    html! {
        <button type="button" class="tile" onclick={page.on(Message::Puzzles(puzzles::Message::Choose(index)))}>
            <Diagram position={puzzle.start} />
            <span class="name"><b>{ Text::PuzzleOfTheDay }</b><span class="muted">{ about }</span></span>
            { icon("next") }
        </button>
    }
}

fn progress(page: &Page, grade: Grade) -> Html {
    let puzzles = || page.context.catalogue.puzzles().iter().filter(|puzzle| puzzle.grade == grade);
    let (solved, total) = (puzzles().filter(|puzzle| page.saved().is_done(&puzzle.token())).count(), puzzles().count());
    let name = learning::grade(grade);
    html! {
        <div class="tally">
            <span>{ name }</span>
            <span class="muted">{ Text::PuzzlesSolved.with(&[&number(solved), &number(total)]) }</span>
            { meter(name.get(), solved, total) }
        </div>
    }
}
