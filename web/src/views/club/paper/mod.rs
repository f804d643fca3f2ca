//! What the club prints. The sheets are shown as they will come out, under the choices for them.

mod lists;
mod rules;
mod worksheet;

use baghchal_club_app::Message;
use baghchal_club_app::place::{Paper, Place};
use yew::prelude::*;

use super::parts::{back_button, bar};
use crate::club_page::ClubPage;
use crate::dom;
use crate::text::Text;
use crate::views::parts::{Choice, icon, radio};

pub fn paper_screen(page: &ClubPage, paper: &Paper) -> Html {
    let (choices, sheets) = match (paper, &page.contest) {
        (Paper::Worksheet(chosen), _) => worksheet::worksheet(page, chosen),
        (Paper::Rules, _) => (Html::default(), Some(rules::rules())),
        (Paper::Board, _) => (Html::default(), Some(rules::cut_out_board())),
        (Paper::Pairings, Some(contest)) => {
            (Html::default(), lists::pairings(contest, page.earlier_round))
        }
        (Paper::Standings, Some(contest)) => (Html::default(), Some(lists::standings(contest))),
        (Paper::Pairings | Paper::Standings, None) => {
            (html! { <p>{ Text::ClubNothingYet }</p> }, None)
        }
    };
    html! {
        <div class="club paper">
            { bar(page, back_button(page), Text::ClubPaper.get(), Html::default()) }
            <section class="box stack">
                { kinds(page, paper) }
                { choices }
                if sheets.is_some() {
                    <button type="button" class="button primary" onclick={|_| _ = dom::window().print()}>
                        { icon("print") }{ Text::PaperPrint }
                    </button>
                }
            </section>
            <div class="leaves">{ sheets }</div>
        </div>
    }
}

fn kinds(page: &ClubPage, chosen: &Paper) -> Html {
    let worksheet = if let Paper::Worksheet(worksheet) = chosen {
        worksheet.clone()
    } else {
        Default::default()
    };
    let mut kinds = vec![
        (Paper::Worksheet(worksheet), Text::PaperWorksheet),
        (Paper::Rules, Text::PaperRules),
        (Paper::Board, Text::PaperBoard),
    ];
    if page.contest.is_some() {
        kinds.extend([
            (Paper::Pairings, Text::ClubPairings),
            (Paper::Standings, Text::ClubStandings),
        ]);
    }
    html! {
        <Choice legend={Text::PaperWhat} class="paper-kinds">
            for (paper, label) in kinds {
                { radio("paper", paper == *chosen, page.on(Message::Go(Place::Paper(paper))), label.get().into()) }
            }
        </Choice>
    }
}

/// One sheet. `aside` stands at the right of its title.
fn leaf(class: &'static str, title: &str, aside: Html, content: Html) -> Html {
    html! {
        <article class={classes!("leaf", class)}>
            <header><h2>{ format!("{} · {title}", Text::AppName) }</h2>{ aside }</header>
            { content }
        </article>
    }
}
