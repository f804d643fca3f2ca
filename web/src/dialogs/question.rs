//! Asks before anything is thrown away.

use yew::prelude::*;

use crate::state::{Action, Match, Question};
use crate::{app::App, text::Text, ui, words};

pub fn view(app: &App) -> Html {
    let Some(question) = &app.question else { return Html::default() };
    let (title, consequence, yes) = match question {
        Question::Replace(link) => {
            let lost = app.saved.game(Match::new(0, link.clone()).shelf());
            let about = words::summary(lost);
            let is_new = link.game.moves().is_empty();
            let (title, yes) =
                if is_new { (Text::AskNewGame, Text::YesNewGame) } else { (Text::AskOpen, Text::YesOpen) };
            (title, Text::AskReplaceBody.with(&[&about]), yes)
        }
        Question::Leave(_) => (Text::AskNewGame, Text::AskLeaveBody.get().into(), Text::YesNewGame),
        Question::Resign => {
            let loser = app.current().own_side();
            (
                Text::AskResign,
                words::by_side(loser, Text::AskResignGoats, Text::AskResignTigers).get().into(),
                Text::Resign,
            )
        }
        Question::Erase => (Text::AskErase, Text::AskEraseBody.get().into(), Text::YesErase),
    };
    let answers = vec![
        ui::button("", Text::Cancel.get(), app.on(Action::Back)),
        ui::button("primary", yes.get(), app.on(Action::Confirm)),
    ];
    let body = ui::all(vec![ui::text("p", "", &consequence), ui::group("row answers", answers)]);
    ui::modal_of_kind(app, "question", title.get(), Some(consequence), body)
}
