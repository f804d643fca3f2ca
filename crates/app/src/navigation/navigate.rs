//! How the player moves between the screens and the dialogs.

use std::mem;

use baghchal_live::{LiveId, Problem};

use super::route::{Dialog, Route};
use super::snapshot::{HistoryEntry, Snapshot};
use crate::context::Context;
use crate::dialogs::games::GameLists;
use crate::dialogs::new_game::NewGame;
use crate::effect::Focus;
use crate::games::Mode;
use crate::notice::Notice;
use crate::screens::Screen;
use crate::screens::analysis::Analysis;
use crate::screens::course::Course;
use crate::screens::editor::Editor;
use crate::screens::endgames::Endgames;
use crate::screens::insights::Insights;
use crate::screens::lesson::Lesson;
use crate::screens::live::Live;
use crate::screens::menus::{Club, Home, Learn, Trail};
use crate::screens::opening::Opening;
use crate::screens::play::Play;
use crate::screens::puzzles::Puzzles;
use crate::state::State;

impl State {
    pub(crate) fn go(&mut self, route: Route) {
        match route {
            Route::OutOfDialog => self.close_dialog(),
            Route::Dialog(dialog) => self.open_dialog(dialog),
            Route::Friend => {
                self.open_dialog(Dialog::NewGame);
                self.new_game.terms.mode = Mode::Here;
            }
            route => self.change_screen(|context| open(route, context)),
        }
    }

    /// Closes the topmost thing: a question, a dialog or a screen.
    pub(crate) fn go_back(&mut self) {
        if self.question.is_some() {
            self.question = None;
        } else if self.dialog.is_some() {
            self.close_dialog();
        } else {
            self.leave();
        }
    }

    /// Goes to the screen behind this one.
    pub(crate) fn leave(&mut self) {
        if !matches!(self.screen, Screen::Home(_)) {
            let behind = mem::take(&mut self.behind);
            self.return_to(behind);
        }
    }

    /// Returns to what this tab showed before it was reloaded.
    pub(crate) fn go_back_to(&mut self, place: &str) {
        self.return_to(serde_json::from_str(place).unwrap_or_default());
    }

    pub(crate) fn close_dialog(&mut self) {
        if self.dialog.take() == Some(Dialog::Import) {
            self.import.close();
        }
        // A notice of an export was about the dialog.
        self.context
            .notice
            .take_if(|notice| matches!(notice, Notice::Copied(_) | Notice::NotExported(..)));
    }

    pub(crate) fn history_entry(&self) -> HistoryEntry {
        let mut screens = self.behind.clone();
        if !matches!(self.screen, Screen::Home(_)) {
            screens.push(self.screen.logic().snapshot());
        }
        let layers = screens.len()
            + usize::from(self.dialog.is_some())
            + usize::from(self.question.is_some());
        let place = serde_json::to_string(&screens).expect("a snapshot has no map");
        HistoryEntry { depth: layers as u32, place }
    }

    /// The club's screen that is open, or that Back leads to.
    pub fn club_place(&self) -> Option<&str> {
        if let Screen::Club(screen) = &self.screen {
            return Some(&screen.place);
        }
        self.behind.iter().find_map(|snapshot| match snapshot {
            Snapshot::Club(place) => Some(place.as_str()),
            _ => None,
        })
    }

    /// The live game that Back leads to.
    pub(crate) fn live_game_behind(&self) -> Option<LiveId> {
        self.behind.iter().find_map(|snapshot| match snapshot {
            Snapshot::Live { id, .. } => *id,
            _ => None,
        })
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        self.context.notice = None;
        self.question = None;
        if self.dialog == Some(dialog) {
            return;
        }
        self.close_dialog();
        self.games = GameLists::default();
        self.new_game = NewGame::suggested(&self.screen, &self.context);
        self.dialog = Some(dialog);
    }

    /// The home screen stands in for one that cannot be opened.
    fn change_screen(&mut self, open: impl FnOnce(&mut Context) -> Option<Screen>) {
        self.close_dialog();
        self.question = None;
        let context = &mut self.context;
        context.notice = None;
        context.is_under_dialog = false;
        self.behind.push(self.screen.logic().snapshot());
        self.screen.logic_mut().leave(context);

        context.focus(Focus::Screen);
        self.screen = open(context).unwrap_or_else(|| Screen::Home(Home::open(context)));
        if let Some(notice) = context.notice_on_arrival.take() {
            context.notify(notice);
        }
        let here = self.screen.logic().snapshot();
        self.behind.retain(|snapshot| snapshot.stays_behind(&here));
    }

    /// Opens the last of these screens, with the others behind it.
    fn return_to(&mut self, mut screens: Vec<Snapshot>) {
        let last = screens.pop().unwrap_or(Snapshot::Home);
        self.change_screen(|context| reopen(last, context));
        self.behind = if matches!(self.screen, Screen::Home(_)) { Vec::new() } else { screens };
    }
}

fn open(route: Route, context: &mut Context) -> Option<Screen> {
    Some(match route {
        Route::Home | Route::Friend | Route::Dialog(_) | Route::OutOfDialog => {
            Screen::Home(Home::open(context))
        }
        Route::Club(place) => Screen::Club(Club { place }),
        Route::Learn => Screen::Learn(Learn::open(context)),
        Route::Endgames(kind) => Screen::Endgames(Endgames::open(kind, context)),
        Route::Insights => Screen::Insights(Insights::open(context)),
        Route::Opening(id) => Screen::Opening(Opening::open(&id, context)?),
        Route::Trail => Screen::Trail(Trail::open(context)),
        Route::Play(id) => Screen::Play(Play::open(context.saved.game(id)?.clone(), context)),
        Route::Study(id, moves) => {
            Screen::Analysis(Analysis::of_stored(id, moves.as_deref(), context)?)
        }
        Route::Review(id) => Screen::Analysis(Analysis::at_summary(id, context)?),
        Route::LinkedStudy(id) => Screen::Analysis(Analysis::of_link(id, context)?),
        Route::Analyse(game) => Screen::Analysis(Analysis::of_new(*game, context)?),
        Route::Editor(setup) => Screen::Editor(Editor::open(setup, context)),
        Route::Lesson(index) => Screen::Lesson(Lesson::open(index, context)),
        Route::Puzzles(choice, theme) => Screen::Puzzles(Puzzles::open(choice, theme, context)),
        Route::Course(id) => Screen::Course(Course::open(id, context)),
        Route::Live(_) if !context.live_games.are_possible() => {
            context.notify(Notice::Live(Problem::NoRelays));
            return None;
        }
        Route::Live(choice) => Screen::Live(Live::open(choice, context).into()),
    })
}

fn reopen(snapshot: Snapshot, context: &mut Context) -> Option<Screen> {
    let route = match snapshot {
        Snapshot::Home => Route::Home,
        Snapshot::Club(place) => Route::Club(place),
        Snapshot::Learn => Route::Learn,
        Snapshot::Endgames(kind) => Route::Endgames(kind),
        Snapshot::Insights => Route::Insights,
        Snapshot::Opening(id) => Route::Opening(id),
        Snapshot::Trail => Route::Trail,
        Snapshot::Lesson(index) => Route::Lesson(index),
        Snapshot::Course(id) => Route::Course(id),
        Snapshot::Editor(fen) => Editor::route_back(&fen)?,
        Snapshot::Puzzles { fen, theme, is_daily, answer } => {
            Puzzles::route_back(fen, answer, theme, is_daily)
        }
        Snapshot::Live { id, link } => Live::route_back(id, link, context)?,
        Snapshot::Play { game, blank, chosen_terms } => {
            return Play::reopen(game, blank, chosen_terms, context).map(Screen::Play);
        }
        Snapshot::Analysis { id, moves, is_summary, blank } => {
            return Analysis::reopen(id, &moves, is_summary, blank, context).map(Screen::Analysis);
        }
    };
    open(route, context)
}
