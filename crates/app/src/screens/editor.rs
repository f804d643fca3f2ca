//! The position editor.

use std::mem;

use baghchal::{Game, Point, PointSet, Position, Repetition, Side};
use baghchal_records::{Error, GameResult, Record, Tree};

use super::logic::ScreenLogic;
use super::view::ScreenView;
use crate::Shortcut;
use crate::board::{BoardView, Input, MOST_CAPTURES, Marks, Setup};
use crate::context::Context;
use crate::effect::{Announcement, Cue};
use crate::navigation::{Route, Snapshot};
use crate::notice::Notice;
use crate::storage::settings::Settings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Chooses what a tap puts down. With `None`, a tap removes.
    Hold(Option<Side>),
    SetTurn(Side),
    SetCaptured(u8),
    Clear,
    /// Sets up the start position.
    Reset,
    Undo,
    Redo,
    /// The text field now holds this. A position, a board's rows or a diagram goes on the board at
    /// once.
    Type(String),
    FinishTyping,
    Analyse,
}

#[derive(Clone)]
pub struct Editor {
    pub setup: Setup,
    pub held: Option<Side>,
    /// What the player is typing, which the FEN must not overwrite, and why it cannot be read.
    typed: Option<String>,
    pub unread: Option<Error>,
    /// Whether that fault was only the count of goats in hand, and so the rest has been read.
    pub is_mended: bool,
    earlier: Vec<Setup>,
    later: Vec<Setup>,
    /// The rule of a game that starts here.
    repetition: Repetition,
}

impl Editor {
    pub(crate) fn open(setup: Setup, context: &mut Context) -> Self {
        context.announce(Announcement::Status);
        let repetition = context.saved.settings().repetition;
        Self {
            setup,
            held: Some(Side::Goats),
            typed: None,
            unread: None,
            is_mended: false,
            earlier: Vec::new(),
            later: Vec::new(),
            repetition,
        }
    }

    pub(crate) fn route_back(fen: &str) -> Option<Route> {
        Setup::from_fen(fen).map(Route::Editor)
    }

    /// A game that starts here, if the position is valid.
    pub fn new_game(&self) -> Option<Game> {
        Some(Game::new(self.setup.position().ok()?, self.repetition))
    }

    /// What the text field shows.
    pub fn text(&self) -> String {
        self.typed.clone().unwrap_or_else(|| self.setup.to_string())
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn update(&mut self, message: Message, context: &mut Context) -> Option<Route> {
        let setup = self.setup;
        match message {
            Message::Hold(piece) => self.held = piece,
            Message::SetTurn(turn) => self.change_to(Setup { turn, ..setup }, context),
            Message::SetCaptured(count) => {
                self.change_to(Setup { captured: count.min(MOST_CAPTURES), ..setup }, context);
            }
            Message::Clear => {
                let empty = PointSet::default();
                self.change_to(Setup { tigers: empty, goats: empty, ..setup }, context);
            }
            Message::Reset => self.change_to(Position::START.into(), context),
            Message::Undo => self.undo(context),
            Message::Redo => self.redo(context),
            Message::Type(text) => self.take_text(text, context),
            Message::FinishTyping if self.unread.is_some() => {
                context.announce(Announcement::Status)
            }
            Message::FinishTyping => self.typed = None,
            Message::Analyse => return self.analyse(context),
        }
        None
    }

    /// A position that was set up is the player's work, so it is saved before any move is made.
    fn analyse(&self, context: &mut Context) -> Option<Route> {
        let game = self.new_game()?;
        if game.position() == Position::START {
            return Some(Route::Analyse(game.into()));
        }
        let tree = Tree::new(&game);
        context.notice_on_arrival = Some(Notice::PositionKept);
        Some(Route::Study(context.receive_study(Record::new(game), tree), None))
    }

    fn undo(&mut self, context: &mut Context) {
        let Some(earlier) = self.earlier.pop() else { return };
        self.later.push(mem::replace(&mut self.setup, earlier));
        context.announce(Announcement::TakenBack);
        self.show_change(context);
    }

    fn redo(&mut self, context: &mut Context) {
        let Some(later) = self.later.pop() else { return };
        self.earlier.push(mem::replace(&mut self.setup, later));
        context.announce(Announcement::Redone);
        self.show_change(context);
    }

    fn take_text(&mut self, text: String, context: &mut Context) {
        let (setup, fault) = read(&text);
        if let Some(setup) = setup {
            self.change_to(setup, context);
        }
        self.is_mended = setup.is_some();
        self.unread = fault;
        self.typed = Some(text);
    }

    /// Takes a setup in which the piece on `point` has changed.
    fn change_piece(&mut self, setup: Setup, point: Point, context: &mut Context) {
        context.sound(Cue::Place);
        context.announce(Announcement::Point(point, setup.at(point)));
        self.change_to(setup, context);
    }

    fn change_to(&mut self, setup: Setup, context: &mut Context) {
        if setup != self.setup {
            self.earlier.push(mem::replace(&mut self.setup, setup));
            self.later.clear();
        }
        self.show_change(context);
    }

    fn show_change(&mut self, context: &mut Context) {
        self.typed = None;
        self.unread = None;
        context.announce(Announcement::Status);
    }
}

impl ScreenView for Editor {
    fn board(&self, _: Settings) -> Option<BoardView> {
        Some(BoardView {
            position: self.setup,
            moves: Vec::new(),
            is_editable: true,
            pending: None,
            last_move: None,
            marks: self.setup.position().map(|position| Marks::of(&position)).unwrap_or_default(),
            arrows: Vec::new(),
            result: GameResult::Unfinished,
            flipped: false,
            // Pieces come from nowhere here, so each change appears at once.
            scene: self.setup.to_string(),
        })
    }

    fn continuation(&self) -> Option<Game> {
        self.new_game().filter(|game| game.outcome().is_none())
    }
}

impl ScreenLogic for Editor {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Editor(self.setup.to_string())
    }

    /// A tap puts down what is held, or takes it away again. A piece dragged off the board goes.
    fn take_input(&mut self, input: Input, context: &mut Context) {
        let setup = self.setup;
        match input {
            Input::Tapped(point) => {
                let piece = if setup.at(point) == self.held { None } else { self.held };
                self.change_piece(setup.with(point, piece), point, context);
            }
            Input::Dragged(from, None) => self.change_piece(setup.with(from, None), from, context),
            Input::Dragged(from, Some(to)) => {
                self.change_piece(setup.with(from, None).with(to, setup.at(from)), to, context);
            }
            Input::Moved(_) | Input::Refused(_) | Input::Selected => {}
        }
    }

    fn take_shortcut(&mut self, shortcut: Shortcut, context: &mut Context) {
        match shortcut {
            Shortcut::Undo => self.undo(context),
            Shortcut::Redo => self.redo(context),
            Shortcut::Hint | Shortcut::Step(_) => {}
        }
    }
}

/// What the text puts on the board, and what is wrong with it that the board will not show.
fn read(text: &str) -> (Option<Setup>, Option<Error>) {
    // A link writes a FEN's spaces as underscores, and a diagram may draw its empty points so.
    let is_bare_fen = text.contains('/') && !text.contains('=');
    let fen = if is_bare_fen { &text.replace('_', " ") } else { text };
    let games = baghchal_records::read(fen);
    let error = match games.and_then(|games| games.into_iter().next().unwrap_or(Err(Error::NoGame)))
    {
        Ok(record) => return (Some(record.game.position().into()), None),
        Err(error) => error,
    };
    if let Some(setup) = Setup::from_fen(fen) {
        // The board shows what is wrong with the pieces, but not a wrong count of goats in hand.
        let fault = if setup.position().is_ok() { Some(error) } else { None };
        return (Some(setup), fault);
    }
    match Setup::from_diagram(text) {
        Ok(Some(setup)) => (Some(setup), None),
        Ok(None) => (None, Some(error)),
        Err(error) => (None, Some(error)),
    }
}
