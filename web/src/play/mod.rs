//! The play screen.

mod clock;
mod dashboard;
mod history;
mod tips;
mod tools;

use baghchal::Side;
use yew::prelude::*;

pub use history::reveal_shown_move;

use crate::board::{Arrow, Board, Marks, Tone};
use crate::state::{Action, Remark, RemarkKind};
use crate::ui::{self, Stage};
use crate::{app::App, computer, text::Text, words};

pub fn view(app: &App) -> Html {
    let current = app.current();
    let stage = Stage {
        title: Text::AppName,
        position: current.game.positions()[app.shown()],
        players: Some([current.goats, current.tigers]),
        near: current.solo().map_or(Side::Goats, |(side, _)| side),
        board: ui::all(vec![board(app), banner(app)]),
        status: ui::all(vec![status(app), computer::view(app).unwrap_or_default()]),
        tools: tools::view(app),
        panel: ui::all(vec![dashboard::view(app), history::view(app), tips::view(current)]),
    };
    ui::stage(app, stage)
}

fn board(app: &App) -> Html {
    let (current, shown) = (app.current(), app.shown());
    let position = current.game.positions()[shown];
    let moves = if app.can_move() { current.game.legal_moves().to_vec() } else { Vec::new() };
    let last_move = shown.checked_sub(1).map(|index| current.game.moves()[index]);
    let mut marks = Marks::of(&position);
    if current.is_over() && app.viewing.is_none() {
        marks.threatened.clear();
    }
    let arrows = match app.remark {
        Some(Remark { kind: RemarkKind::Hint(of), .. }) => vec![Arrow { of, tone: Tone::Good }],
        _ => Vec::new(),
    };
    html! {
        <Board {position} {moves} {last_move} {marks} {arrows} result={current.result().to_string()}
            language={crate::text::Text::BoardName.get()} on_announce={|words: String| crate::announcer::announce(&words)}
            on_move={app.callback(Action::Play)} on_refusal={app.callback(Action::Refuse)} />
    }
}

/// The one most pressing thing to say.
fn status(app: &App) -> Html {
    let current = app.current();
    let (class, words) = match (&app.remark, app.viewing, words::warning(&current.game)) {
        (Some(Remark { words, kind: RemarkKind::Refusal }), ..) => ("refusal", words.clone()),
        (Some(Remark { words, .. }), ..) => ("", words.clone()),
        (_, Some(index), _) => ("", words::viewing(&current.game, index)),
        _ if current.is_over() => ("ending", words::standing(current)),
        (.., Some(warning)) => ("warning", warning),
        _ if app.computer_turn().is_some() => ("thinking", words::standing(current)),
        _ => ("", words::standing(current)),
    };
    ui::text("p", class, &words)
}

fn banner(app: &App) -> Html {
    if !app.movement_banner {
        return Html::default();
    }
    ui::group("banner", vec![ui::text("b", "", Text::MovementTitle.get()), ui::text("p", "", Text::MovementBody.get())])
}
