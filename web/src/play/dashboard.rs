//! The match at a glance.

use yew::prelude::*;

use super::clock::Clock;
use crate::{app::App, text::Text, ui, words};

pub fn view(app: &App) -> Html {
    let current = app.current();
    let position = current.game.positions()[app.shown()];
    let turn = match app.viewing {
        None if current.is_over() => Text::GameOver,
        _ => words::by_side(position.turn(), Text::MoverGoat, Text::MoverTiger),
    };
    let phase = if position.goats_in_hand() > 0 { Text::PhasePlacement } else { Text::PhaseMovement };
    let captioned = |value: String, caption: Text| ui::all(vec![value.into(), ui::text("small", "", caption.get())]);
    let facts = vec![
        ui::fact(Text::FactTurn, turn.into()),
        ui::fact(Text::FactPhase, phase.into()),
        ui::fact(Text::FactInHand, captioned(position.goats_in_hand().to_string(), Text::CaptionInHand)),
        ui::fact(Text::FactCaptures, captioned(format!("{} / 5", position.goats_captured()), Text::CaptionCaptures)),
        ui::fact(Text::FactOnBoard, position.goats().len().to_string().into()),
        ui::fact(Text::FactMoves, current.game.moves().len().to_string().into()),
        ui::fact(Text::FactMode, words::mode(current).into()),
        ui::fact(Text::FactTime, html! { <Clock elapsed_ms={current.elapsed_ms} since={app.clock_since} /> }),
    ];
    ui::section(Text::Dashboard, vec![ui::element("dl", "facts", facts)])
}
