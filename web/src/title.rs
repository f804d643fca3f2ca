//! The title screen.

use baghchal::Side;
use yew::prelude::*;

use crate::state::{Action, Dialog, LEVELS, Screen, Settings, Setup, Shelf, Verdict};
use crate::{app::App, board, learn, text::Text, ui, words};

const SIDES: [Side; 2] = [Side::Goats, Side::Tigers];

pub fn view(app: &App) -> Html {
    let menu = vec![learn::lesson_offer(app), unfinished_games(app), new_game(app), other_places(app)];
    ui::group("title", vec![masthead(), ui::group("menu", menu)])
}

fn masthead() -> Html {
    let parts = vec![
        ui::group(
            "emblem",
            vec![ui::symbol("window", "#window"), ui::portrait(Side::Tigers), ui::portrait(Side::Goats)],
        ),
        html! { <p class="other-name" lang={Text::OtherNameLanguage}>{ Text::OtherName }</p> },
        html! { <h1 tabindex="-1">{ Text::AppName }</h1> },
        ui::symbol("flourish", "#flourish"),
        ui::text("p", "muted", Text::Tagline.get()),
    ];
    ui::element("header", "masthead", parts)
}

fn unfinished_games(app: &App) -> Html {
    let mut buttons = Vec::new();
    for shelf in Shelf::ALL {
        let game = app.saved.game(shelf);
        if game.is_in_progress() || !game.is_over() && game.id != 0 && !game.counts {
            let about = words::summary(game);
            let label = ui::element(
                "span",
                "name",
                vec![ui::text("b", "", Text::Continue.get()), ui::text("span", "muted", &about)],
            );
            let face = vec![yew::html! { <board::Diagram position={game.game.position()} /> }, label, ui::icon("next")];
            buttons.push(ui::rich_button("entry resume", face, app.on(Action::Resume(shelf))));
        }
    }
    ui::all(buttons)
}

fn new_game(app: &App) -> Html {
    let settings = app.saved.settings;
    let setup = settings.setup;
    let choose = move |setup| Action::Configure(Settings { setup, ..settings });
    let side = |side| {
        let aim = words::by_side(side, Text::AimGoats, Text::AimTigers);
        ui::all(vec![ui::portrait(side), ui::text("b", "", words::side(side).get()), ui::text("small", "", aim.get())])
    };
    let level = |level| {
        let wins = match SIDES.iter().map(|&side| app.saved.count(level, side, Verdict::Win)).sum::<usize>() {
            1 => Text::OneWin.get().into(),
            wins => Text::Wins.with(&[&wins]),
        };
        ui::all(vec![ui::text("b", "", words::level(level).get()), ui::text("small", "", &wins)])
    };
    let choose_side = app.callback(move |index: usize| choose(Setup { side: SIDES[index], ..setup }));
    let choose_level = app.callback(move |index: usize| choose(Setup { level: LEVELS[index], ..setup }));
    let about_level = [Text::AboutEasy, Text::AboutNormal, Text::AboutHard, Text::AboutMaster][setup.level as usize];
    let start = |class, label: Text, with_friend| {
        ui::button(class, label.get(), app.on(Action::Start(Setup { with_friend, ..setup })))
    };
    let parts = vec![
        ui::options(
            "choice sides",
            Text::ChooseSide,
            SIDES.map(side).into(),
            (setup.side == Side::Tigers).into(),
            choose_side,
        ),
        ui::options("choice", Text::ChooseLevel, LEVELS.map(level).into(), setup.level as usize, choose_level),
        ui::text("p", "muted about", about_level.get()),
        ui::group("starts", vec![start("primary", Text::PlayComputer, false), start("", Text::PlayFriend, true)]),
    ];
    ui::group("box stack", parts)
}

fn other_places(app: &App) -> Html {
    let places = [
        ("help", Text::HowToPlay, Action::Show(Dialog::Rules)),
        ("lesson", Text::MenuLesson, Action::Go(Screen::Lesson)),
        ("puzzle", Text::MenuPuzzles, Action::Go(Screen::Puzzles)),
        ("games", Text::YourGames, Action::Show(Dialog::Games)),
        ("import", Text::MenuImport, Action::Show(Dialog::Import)),
        ("settings", Text::Settings, Action::Show(Dialog::Settings)),
    ];
    let tools = places.into_iter().map(|(icon, label, action)| ui::tool(icon, label, true, app.on(action)));
    ui::element("nav", "places", tools.collect())
}
