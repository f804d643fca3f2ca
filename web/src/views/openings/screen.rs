use baghchal_app::board::MoveListView;
use baghchal_app::learning::Plan;
use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::screens::drill::Feedback;
use baghchal_app::screens::opening::{self, Opening};
use yew::prelude::*;

use crate::page::Page;
use crate::text::{Text, openings};
use crate::views::parts::{Coach, MoveList, Stage, Tool, button};

pub fn opening_screen(page: &Page, screen: &Opening) -> Html {
    let (task, feedback) = openings::of_screen(screen);
    let heading = html! { <h2>{ openings::name(screen.plan) }</h2> };
    let status = html! { <Coach page={page.clone()} {heading} {task} {feedback} /> };
    let is_reading = screen.drill.is_none();
    let moves = html! {
        if is_reading {
            <MoveList page={page.clone()} line={MoveListView::of(screen.line(), screen.shown)}
                advice={Text::HistoryEmpty} last={Text::HistoryEnd} />
        } else {
            <div class="history" />
        }
    };
    html! {
        <Stage page={page.clone()} title={Text::Openings} class="opening" {status} {moves} tools={tools(page, screen)}>
            { grade_and_chances(screen.plan) }
            if is_reading {
                { traps(page, screen.plan) }
            }
        </Stage>
    }
}

fn tools(page: &Page, screen: &Opening) -> Html {
    let on = |message: opening::Message| page.on(message.into());
    let is_drilling =
        screen.drill.as_ref().is_some_and(|drill| drill.feedback != Feedback::Finished);
    html! {
        <>
            <Tool icon="games" label={Text::Plans} onclick={page.open(Dialog::Plans)} />
            <Tool icon="eye" label={Text::PlanMain} enabled={screen.drill.is_some() || screen.trap.is_some()}
                onclick={on(opening::Message::ShowMain)} />
            if screen.drill.is_some() {
                <Tool icon="hint" label={Text::HintName} enabled={is_drilling} onclick={on(opening::Message::Hint)} />
            } else {
                <Tool icon="analyse" label={Text::Analysis}
                    onclick={page.go(Route::Analyse(screen.line().clone().into()))} />
            }
            <Tool icon="play" label={Text::Drill} primary={!is_drilling} onclick={on(opening::Message::Drill)} />
        </>
    }
}

fn grade_and_chances(plan: &Plan) -> Html {
    html! {
        <section class="box stack small">
            <p>{ Text::PlanGrade.with(&[&openings::grade(plan.main().grade)]) }</p>
            <p>{ Text::PlanChancesAbout.count(plan.chances) }</p>
        </section>
    }
}

fn traps(page: &Page, plan: &Plan) -> Html {
    html! {
        <section class="box plans-followed">
            <h2>{ Text::PlanTraps }</h2>
            for (index, trap) in plan.traps.iter().enumerate() {
                { button("button quiet followed", &openings::trap(trap),
                    page.on(opening::Message::ShowTrap(index).into())) }
            }
        </section>
    }
}
