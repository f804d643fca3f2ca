//! The layout of every screen that has the board on it.

use baghchal::{Position, Side};
use baghchal_records::Player;
use yew::prelude::*;

use super::{cards, element, group, icon_button, text};
use crate::state::{Action, Dialog, Screen};
use crate::{app::App, text::Text};

pub struct Stage {
    pub title: Text,
    /// What the name cards count.
    pub position: Position,
    /// Who has the goats, and who the tigers.
    pub players: Option<[Player; 2]>,
    /// The side whose card is under the board.
    pub near: Side,
    pub board: Html,
    pub status: Html,
    pub tools: Html,
    pub panel: Html,
}

pub fn stage(app: &App, stage: Stage) -> Html {
    let header = vec![
        icon_button("back", Text::Back, true, app.on(Action::Back)),
        text("h1", "", stage.title.get()),
        icon_button("help", Text::HowToPlay, true, app.on(Action::Show(Dialog::Rules))),
        icon_button("settings", Text::Settings, true, app.on(Action::Show(Dialog::Settings))),
    ];
    let has_ended = app.screen == Screen::Play && app.viewing.is_none() && app.current().is_over();
    let turn = (!has_ended && stage.position.outcome().is_none()).then(|| stage.position.turn());
    let card = |class, side| group(class, vec![cards::card(side, &stage.position, stage.players, turn == Some(side))]);
    group(
        // Not `.stage:has(.coach)`, which would have every button restyled at each move.
        if app.screen == Screen::Play { "stage" } else { "stage coached" },
        vec![
            element("header", "bar", header),
            card("far", stage.near.opponent()),
            group("table", vec![stage.board]),
            card("near", stage.near),
            group("status", vec![stage.status]),
            group("tools", vec![stage.tools]),
            // On a wide screen it scrolls, which a keyboard can do only if it takes the focus.
            html! { <div class="panel" tabindex="0">{ stage.panel }</div> },
        ],
    )
}
