//! The position editor.

use baghchal::{Game, Position, Repetition, Side};
use baghchal_records::{Error, GameResult, ReadError, find_games};

use crate::board::{BoardView, Input, Marks};
use crate::context::Context;
use crate::effect::{Announcement, Cue};
use crate::setup::{MOST_CAPTURES, Setup};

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
    /// The text field now holds this. A position, a board's rows or a diagram goes on the board at once.
    Type(String),
    FinishTyping,
}

#[derive(Clone)]
pub struct Editor {
    pub setup: Setup,
    pub held: Option<Side>,
    /// What the player is typing, which the FEN must not overwrite, and why it cannot be read.
    typed: Option<String>,
    pub unread: Option<ReadError>,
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

    /// A game that starts here, if the position is valid.
    pub fn game(&self) -> Option<Game> {
        Some(Game::new(self.setup.position().ok()?, self.repetition))
    }

    /// What the text field shows.
    pub fn text(&self) -> String {
        self.typed.clone().unwrap_or_else(|| self.setup.to_string())
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn board(&self) -> BoardView {
        BoardView {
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
        }
    }

    pub(crate) fn update(&mut self, message: Message, context: &mut Context) {
        let setup = self.setup;
        match message {
            Message::Hold(piece) => self.held = piece,
            Message::SetTurn(turn) => self.change_to(Setup { turn, ..setup }, context),
            Message::SetCaptured(count) => {
                self.change_to(Setup { captured: count.min(MOST_CAPTURES), ..setup }, context)
            }
            Message::Clear => {
                self.change_to(Setup { tigers: Default::default(), goats: Default::default(), ..setup }, context);
            }
            Message::Reset => self.change_to(Position::START.into(), context),
            Message::Undo | Message::Redo => {
                let (from, to, announcement) = match message {
                    Message::Undo => (&mut self.earlier, &mut self.later, Announcement::TakenBack),
                    _ => (&mut self.later, &mut self.earlier, Announcement::Redone),
                };
                if let Some(other) = from.pop() {
                    to.push(std::mem::replace(&mut self.setup, other));
                    context.announce(announcement);
                    self.change_to(other, context);
                }
            }
            Message::Type(text) => {
                let (read, fault) = read(&text);
                if let Some(setup) = read {
                    self.change_to(setup, context);
                }
                self.is_mended = read.is_some();
                self.unread = fault;
                self.typed = Some(text);
            }
            Message::FinishTyping if self.unread.is_some() => context.announce(Announcement::Status),
            Message::FinishTyping => self.typed = None,
        }
    }

    /// A tap puts down what is held, or takes it away again. A piece dragged off the board is removed.
    pub(super) fn take_input(&mut self, input: Input, context: &mut Context) {
        let (setup, point) = match input {
            Input::Tapped(point) => {
                (self.setup.with(point, self.held.filter(|&side| self.setup.at(point) != Some(side))), point)
            }
            Input::Dragged(from, None) => (self.setup.with(from, None), from),
            Input::Dragged(from, Some(to)) => (self.setup.with(from, None).with(to, self.setup.at(from)), to),
            _ => return,
        };
        context.sound(Cue::Place);
        context.announce(Announcement::Point(point, setup.at(point)));
        self.change_to(setup, context);
    }

    fn change_to(&mut self, setup: Setup, context: &mut Context) {
        if setup != self.setup {
            self.earlier.push(std::mem::replace(&mut self.setup, setup));
            self.later.clear();
        }
        self.typed = None;
        self.unread = None;
        context.announce(Announcement::Status);
    }
}

/// What the text puts on the board, and what is wrong with it that the board will not show.
fn read(text: &str) -> (Option<Setup>, Option<ReadError>) {
    // A link writes a FEN's spaces as underscores, and a diagram may draw its empty points so.
    let fen = if text.contains('/') && !text.contains('=') { &text.replace('_', " ") } else { text };
    let first = find_games(fen).and_then(|games| games.into_iter().next().unwrap_or(Err(Error::NoGame.into())));
    match (first, Setup::from_fen(fen), Setup::from_diagram(text)) {
        (Ok(found), ..) => (Some(found.record.game.position().into()), None),
        (Err(error), Some(setup), _) => (Some(setup), setup.position().is_ok().then_some(error)),
        (_, None, Ok(Some(setup))) => (Some(setup), None),
        (Err(error), None, Ok(None)) | (_, None, Err(error)) => (None, Some(error)),
    }
}
