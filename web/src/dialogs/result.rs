//! Who won and why.

use baghchal::{Level, Side};
use baghchal_records::GameResult;
use yew::prelude::*;

use crate::state::{Action, Screen, Verdict};
use crate::{app::App, text::Text, ui, words};

pub fn view(app: &App) -> Html {
    let current = app.current();
    let (game, level) = (&current.game, current.solo().map(|(_, level)| level));
    let title = words::verdict(current);
    let portraits = match current.result() {
        GameResult::Won(side) => vec![ui::portrait(side)],
        _ => vec![ui::portrait(Side::Tigers), ui::portrait(Side::Goats)],
    };
    let mut summary = match (title, words::reason(current)) {
        (Text::Victory | Text::Defeat, _) | (_, None) => words::standing(current),
        (_, Some(reason)) => reason.get().into(),
    };
    if let Some(level) = level.filter(|&level| level >= Level::Hard && current.verdict() == Some(Verdict::Draw)) {
        summary = [summary, Text::DrawPraise.with(&[&words::level(level)])].join(" ");
    }
    let difficulty = level.map_or(Text::ModeFriend, words::level);
    let facts = [
        (Text::FactTotalMoves, game.moves().len().to_string()),
        (Text::FactTimePlayed, words::duration(current.elapsed_ms)),
        (Text::FactCaptured, game.position().goats_captured().to_string()),
        (Text::FactDifficulty, difficulty.get().into()),
        (Text::FactHints, current.hints.to_string()),
        (Text::FactUndos, current.undos.to_string()),
    ];
    let is_uncounted_win = title == Text::Victory && !current.counts;
    let answers = vec![
        ui::button("primary", Text::Rematch.get(), app.on(Action::Restart)),
        ui::button("", Text::ReviewGame.get(), app.on(Action::Go(Screen::Review(current.record().into())))),
        ui::button("", Text::SeeBoard.get(), app.on(Action::Back)),
    ];
    let body = vec![
        ui::group("medal", vec![ui::symbol("rosette", "#rosette"), ui::all(portraits)]),
        ui::text("p", "", &summary),
        ui::element("dl", "facts", facts.into_iter().map(|(name, value)| ui::fact(name, value.into())).collect()),
        if is_uncounted_win { ui::text("p", "muted", Text::NotCounted.get()) } else { Html::default() },
        ui::group("row answers", answers),
    ];
    // The dialog silences the page's live region just as that tells of the last move.
    let last = game.moves().len().checked_sub(1).filter(|_| current.resigned.is_none());
    let last = last.map(|index| words::played(&game.positions()[index], game.moves()[index]));
    let description = [last.unwrap_or_default(), summary].join(" ");
    ui::modal_of_kind(app, "result", title.get(), Some(description), ui::all(body))
}
