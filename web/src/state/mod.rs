//! All that the page knows, and the pure reducer that changes it. Nothing here touches the browser.

mod action;
mod matches;
mod opening;
mod place;
mod playing;
mod reducer;
mod saved;
mod settings;
#[cfg(test)]
pub mod tests;

use std::rc::Rc;

use baghchal::{Level, Move};
use baghchal_records::{Link, Player, Record};

use crate::computer;

pub use action::{Action, Event};
pub use matches::{Match, Verdict};
pub use saved::{Entry, Saved, Score, Shelf};
pub use settings::{LEVELS, Settings, Setup, Theme};

#[derive(Clone)]
pub struct State {
    pub saved: Saved,
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    /// Asked over the screen and its dialog.
    pub question: Option<Question>,
    /// Changes whenever the current game does, so that an answer to an earlier one can be told.
    pub revision: u32,
    pub computer: computer::Status,
    /// The earlier position that the player is looking at, as an index into the game's positions.
    pub viewing: Option<usize>,
    /// Stands in the status line until the game changes.
    pub remark: Option<Remark>,
    /// Stands at the top of the page until it is dismissed or the player moves on.
    pub notice: Option<String>,
    /// Whether the last move or the one before it placed the 20th goat.
    pub movement_banner: bool,
    /// When the current game's elapsed time was last brought up to date, while its clock runs.
    pub clock_since: Option<u64>,
    /// A game from the archive, shown in place of the current one.
    reopened: Option<Match>,
    /// The screen that Back leads to.
    behind: Screen,
    hidden: bool,
    /// The settings of a first visit.
    defaults: Settings,
    /// Tells apart the games that tabs begin within one millisecond.
    serial: u32,
}

#[derive(Clone, PartialEq)]
#[cfg_attr(test, derive(Debug))]
pub enum Screen {
    Title,
    Play,
    Lesson,
    Puzzles,
    Review(Rc<Record>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum Dialog {
    Settings,
    Rules,
    Result,
    Games,
    Import,
    Share,
    /// One that the puzzles or the review draw themselves.
    OfScreen,
}

/// Something that cannot be taken back, waiting for a yes.
#[derive(Clone)]
pub enum Question {
    /// Opening this game would throw away an unfinished one.
    Replace(Link),
    /// Opening this game would set the current one aside.
    Leave(Link),
    Resign,
    Erase,
}

#[derive(Clone)]
pub struct Remark {
    pub words: String,
    pub kind: RemarkKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RemarkKind {
    Plain,
    Refusal,
    Hint(Move),
}

impl State {
    pub fn new(saved: Saved, defaults: Settings, serial: u32) -> Self {
        Self {
            saved,
            screen: Screen::Title,
            dialog: None,
            question: None,
            revision: 0,
            computer: computer::Status::Fine,
            viewing: None,
            remark: None,
            notice: None,
            movement_banner: false,
            clock_since: None,
            reopened: None,
            behind: Screen::Title,
            hidden: false,
            defaults,
            serial,
        }
    }

    /// The game on the play screen.
    pub fn current(&self) -> &Match {
        self.reopened.as_ref().unwrap_or(self.saved.game(self.saved.shelf))
    }

    fn current_mut(&mut self) -> &mut Match {
        self.reopened.as_mut().unwrap_or(&mut self.saved.games[self.saved.shelf as usize])
    }

    /// The position on the board, as an index into the game's positions.
    pub fn shown(&self) -> usize {
        self.viewing.unwrap_or(self.current().game.moves().len())
    }

    /// Whether the board takes a move from the player.
    pub fn can_move(&self) -> bool {
        self.viewing.is_none() && self.player_to_move() == Some(Player::Human)
    }

    pub fn can_undo(&self) -> bool {
        self.screen == Screen::Play && self.reopened.is_none() && self.current().undo_target().is_some()
    }

    /// The level that should be looking for a move.
    pub fn computer_turn(&self) -> Option<Level> {
        match self.player_to_move()? {
            Player::Computer(level) => Some(level),
            Player::Human => None,
        }
    }

    /// How many times Back must be pressed to reach the bare title screen.
    pub fn depth(&self) -> u32 {
        let layers = [
            self.screen != Screen::Title,
            self.behind != Screen::Title,
            self.dialog.is_some(),
            self.question.is_some(),
        ];
        layers.into_iter().map(u32::from).sum()
    }

    fn player_to_move(&self) -> Option<Player> {
        let current = self.current();
        (self.screen == Screen::Play && !current.is_over()).then(|| current.player(current.game.position().turn()))
    }
}
