//! The player's results, and the archive of finished games.

use baghchal::Side;
use baghchal_records::GameResult;
use yew::prelude::*;

use super::data;
use crate::state::{Action, LEVELS, Match, Saved, Verdict};
use crate::{app::App, dom, text::Text, ui, words};

pub fn view(app: &App) -> Html {
    let archive = match app.saved.archive.as_slice() {
        [] => ui::text("p", "muted", Text::ArchiveEmpty.get()),
        games => ui::element("ul", "archive", games.iter().map(|game| entry(app, game)).collect()),
    };
    let sections = vec![
        ui::part(Text::Statistics, vec![statistics(&app.saved), ui::text("p", "muted", Text::StatisticsNote.get())]),
        ui::part(Text::Archive, vec![archive]),
        data::view(app),
    ];
    ui::modal_of_kind(app, "games", Text::YourGames.get(), None, ui::all(sections))
}

fn statistics(saved: &Saved) -> Html {
    let heading = |scope, text: Text| html! { <th {scope}>{ text }</th> };
    let table = |side| {
        let columns = [Text::SettingLevel, Text::Won, Text::Drawn, Text::Lost].map(|text| heading("col", text));
        let mut rows = vec![ui::element("tr", "", columns.into())];
        for level in LEVELS {
            let mut cells = vec![heading("row", words::level(level))];
            for verdict in [Verdict::Win, Verdict::Draw, Verdict::Loss] {
                let count = saved.count(level, side, verdict);
                cells.push(ui::text("td", if count == 0 { "muted" } else { "" }, &count.to_string()));
            }
            rows.push(ui::element("tr", "", cells));
        }
        let caption = vec![ui::portrait(side), words::by_side(side, Text::AsGoats, Text::AsTigers).into()];
        ui::element("table", "", vec![ui::element("caption", "", caption), ui::element("tbody", "", rows)])
    };
    ui::group("statistics", vec![table(Side::Goats), table(Side::Tigers)])
}

fn entry(app: &App, game: &Match) -> Html {
    let portrait = match game.result() {
        GameResult::Won(side) => ui::portrait(side),
        _ => ui::symbol("portrait", "#rosette"),
    };
    let about = words::summary(game);
    let name = vec![ui::text("b", "", words::verdict(game).get()), ui::text("span", "muted", &about)];
    let date = ui::text("small", "muted", &dom::date(game.changed_at, app.saved.settings.language.tag()));
    let face = vec![portrait, ui::element("span", "name", name), date];
    ui::element("li", "", vec![ui::rich_button("entry quiet", face, app.on(Action::Reopen(game.id)))])
}
