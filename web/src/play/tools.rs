//! The row of buttons by the board.

use yew::prelude::*;

use crate::state::{Action, Dialog, Screen};
use crate::{app::App, learn, text::Text, ui};

pub fn view(app: &App) -> Html {
    let current = app.current();
    let tool = |icon, label, action| ui::tool(icon, label, true, app.on(action));
    let undo = ui::tool("undo", Text::Undo, app.can_undo(), app.on(Action::Undo));
    let share = tool("share", Text::Share, Action::Show(Dialog::Share));
    ui::all(if let Some(index) = app.viewing {
        // On a phone the history is below the fold, so these keep the board in view.
        vec![
            undo,
            ui::tool("previous", Text::StepBack, index > 0, app.on(Action::View(index.saturating_sub(1)))),
            tool("next", Text::StepForward, Action::View(index + 1)),
            tool("last", Text::ToGame, Action::View(usize::MAX)),
            share,
        ]
    } else if current.is_over() {
        vec![
            undo,
            tool("review", Text::ReviewGame, Action::Go(Screen::Review(current.record().into()))),
            tool("result", Text::ShowResult, Action::Show(Dialog::Result)),
            tool("restart", Text::Rematch, Action::Restart),
            share,
        ]
    } else {
        vec![
            undo,
            learn::hint_button(app),
            tool("restart", Text::Restart, Action::Restart),
            tool("resign", Text::Resign, Action::Resign),
            share,
        ]
    })
}
