//! The screen on which an endgame is chosen.

use baghchal::Position;
use baghchal_app::screens::endgames::{self, Endgames, Search};
use baghchal_coach::endgames::{Aim, Difficulty, EndgameKind};
use yew::prelude::*;

use super::parts::{Choice, NoticeBar, button, offer_download, radio, side_choice, title_bar};
use crate::board::Diagram;
use crate::page::Page;
use crate::text::{self, Text};

pub fn endgames_screen(page: &Page, screen: &Endgames) -> Html {
    let kind = screen.kind;
    let find = page.callback(|kind| endgames::Message::Find(kind).into());
    let passed = page.saved().endgames_passed();
    html! {
        <div class="columns learn">
            { title_bar(page, Text::Endgames) }
            <NoticeBar page={page.clone()} />
            <section class="box stack">
                { side_choice("side", kind.side, find.reform(move |side| EndgameKind { side, ..kind })) }
                <Choice legend={Text::EndgameAim} class="unlabelled">
                    for aim in Aim::ALL {
                        { radio("aim", aim == kind.aim, find.reform(move |_| EndgameKind { aim, ..kind }),
                            text::practice::aim(aim).into()) }
                    }
                </Choice>
                <Choice legend={Text::EndgameDifficulty} class="unlabelled">
                    for difficulty in Difficulty::ALL {
                        { radio("difficulty", difficulty == kind.difficulty,
                            find.reform(move |_| EndgameKind { difficulty, ..kind }),
                            text::practice::difficulty(difficulty).into()) }
                    }
                </Choice>
            </section>
            <section class="box stack endgame">
                { position(screen) }
                <p>{ text::practice::of_endgames(screen) }</p>
                { actions(page, screen) }
                if passed > 0 {
                    <p class="small muted">{ Text::EndgamesPassed.count(passed) }</p>
                }
            </section>
        </div>
    }
}

fn position(screen: &Endgames) -> Html {
    match screen.search {
        Search::Found(position) => html! { <Diagram {position} /> },
        // It keeps the place, so that the buttons do not jump.
        Search::Working(_) => {
            html! { <div class="awaited"><Diagram position={Position::START} /></div> }
        }
        Search::NeedsData | Search::Failed => Html::default(),
    }
}

fn actions(page: &Page, screen: &Endgames) -> Html {
    let another = page.on(endgames::Message::Find(screen.kind).into());
    match screen.search {
        Search::NeedsData => offer_download(page),
        Search::Failed => button("button", Text::LearnTryAgain.get(), another),
        Search::Working(_) | Search::Found(_) => html! {
            <div class="row">
                { button("button", Text::EndgameAnother.get(), another) }
                { button("button primary", Text::StartGame.get(), page.on(endgames::Message::Play.into())) }
            </div>
        },
    }
}
