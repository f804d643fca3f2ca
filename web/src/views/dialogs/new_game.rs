//! The sheet that starts any game.

use baghchal::Level;
use baghchal_app::Message;
use baghchal_app::dialogs::new_game::{self, Choice as Chosen};
use baghchal_app::games::Mode;
use yew::prelude::*;

use crate::page::Page;
use crate::text::{Text, opponents, terms};
use crate::views::parts::{
    Choice, Modal, button, clock_choice, face, handicap_choice, radio, repetition_choice,
    side_choice,
};

pub fn new_game(page: &Page) -> Html {
    let terms = page.new_game.terms;
    let plays_on = page.new_game.continuation.is_some();
    let label = match terms.mode {
        Mode::Live => Text::InviteFriend.to_string(),
        _ if plays_on => Text::ReviewPlayOn.to_string(),
        Mode::Computer => Text::PlayAgainst.with(&[&opponents::name(terms.level)]),
        Mode::Here | Mode::ByLink => Text::StartGame.to_string(),
    };
    let start =
        button("button primary", &label, page.on(Message::NewGame(new_game::Message::Start)));
    let title = if plays_on { Text::ReviewPlayOnTitle } else { Text::NewGame };
    html! {
        <Modal page={page.clone()} {title} class="new-game" footer={start}>
            { mode_choice(page, terms.mode) }
            if terms.mode == Mode::Computer {
                { level_choice(page, terms.level) }
            }
            if terms.mode != Mode::Here {
                { side_choice("new-side", terms.side, choose(page, Chosen::Side)) }
            }
            if terms.mode != Mode::ByLink {
                { clock_choice("new-clock", terms.clock, choose(page, Chosen::Clock)) }
            }
            if !plays_on {
                { handicap_choice(terms.start, choose(page, Chosen::Start)) }
                { repetition_choice("new-rule", terms.repetition, choose(page, Chosen::Repetition)) }
            }
        </Modal>
    }
}

fn choose<T: 'static>(page: &Page, choice: fn(T) -> Chosen) -> Callback<T> {
    page.callback(move |value| Message::NewGame(new_game::Message::Choose(choice(value))))
}

fn mode_choice(page: &Page, chosen: Mode) -> Html {
    let mut modes = vec![Mode::Computer, Mode::Here, Mode::Live, Mode::ByLink];
    if !page.context.live_games.are_possible() {
        modes.retain(|&mode| mode != Mode::Live);
    }
    let choose = choose(page, Chosen::Mode);
    let (_, about) = terms::mode(chosen);
    html! {
        <Choice legend={Text::ChooseMode} class="modes unlabelled" note={about.map(Text::get)}>
            for mode in modes {
                { radio("mode", mode == chosen, choose.reform(move |_| mode), terms::mode(mode).0.into()) }
            }
        </Choice>
    }
}

fn level_choice(page: &Page, chosen: Level) -> Html {
    let choose = choose(page, Chosen::Level);
    let note = format!("{}: {}", opponents::name(chosen), opponents::about(chosen));
    html! {
        <Choice legend={Text::Opponent} class="opponents unlabelled" {note}>
            for level in Level::ALL {
                { radio("level", level == chosen, choose.reform(move |_| level), html! {
                    <>
                        { face(level) }
                        <span class="hidden">{ opponents::name(level) }</span>
                        <small>{ opponents::landmark(level).map(Text::get) }</small>
                    </>
                }) }
            }
        </Choice>
    }
}
