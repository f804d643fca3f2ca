use baghchal::Game;
use baghchal_app::learning::{Followed, PLANS, Plan};
use baghchal_app::navigation::Route;
use baghchal_app::storage::settings::SIDES;
use yew::prelude::*;

use crate::board::Diagram;
use crate::page::Page;
use crate::text::{Text, game, openings};
use crate::views::parts::{Modal, button, tile};

pub fn plans(page: &Page) -> Html {
    html! {
        <Modal page={page.clone()} title={Text::Openings} class="plans">
            <p class="small muted">{ Text::OpeningsAbout }</p>
            for side in SIDES {
                <section class="stack">
                    <h3>{ game::by_side(side, Text::AsGoats, Text::AsTigers) }</h3>
                    for plan in PLANS.iter().filter(|plan| plan.side == side) {
                        { entry(page, plan) }
                    }
                </section>
            }
        </Modal>
    }
}

fn entry(page: &Page, plan: &Plan) -> Html {
    let main = &plan.main().game;
    let first = usize::from(plan.side != main.start().turn());
    let mut facts = vec![game::numbered_move(main, first), Text::PlanChances.count(plan.chances)];
    if page.saved().is_plan_due(plan, page.context.now.day()) {
        facts.push(Text::PlanDue.to_string());
    } else if page.saved().is_done(&plan.token()) {
        facts.push(Text::Passed.to_string());
    }
    let picture = html! { <Diagram position={main.position()} /> };
    tile("tile", picture, openings::name(plan).get(), Some(facts.join(" · ")), open(page, plan))
}

pub fn followed_plans(page: &Page, played: &Game) -> Html {
    let followed = SIDES.into_iter().filter_map(|side| Followed::by(side, played));
    let line = |one: Followed| {
        button("button quiet followed", &openings::followed(one, played), open(page, one.plan))
    };
    let lines: Vec<Html> = followed.map(line).collect();
    html! {
        if !lines.is_empty() {
            <section class="box plans-followed" aria-label={Text::Openings}>{ for lines }</section>
        }
    }
}

fn open(page: &Page, plan: &Plan) -> Callback<MouseEvent> {
    page.go(Route::Opening(plan.id.into()))
}
