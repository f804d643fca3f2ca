//! What the application wants done. Whatever comes of an effect returns as a message.

use baghchal::{Move, Point, Position, Side};
use baghchal_live::Request;

use crate::board::Objection;
use crate::engines::{Order, Ticket};
use crate::live::Attention;
use crate::navigation::HistoryEntry;
use crate::notice::Copyable;
use crate::storage::Batch;
use crate::storage::settings::{Language, Settings};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Its report must be the next message.
    Store(Batch),
    EraseStorage,
    /// Asks the browser never to clear the storage by itself.
    AskToKeepStorage,
    Worker(Order),
    /// Hands the ticket back after this long.
    Wake {
        ticket: Ticket,
        after_ms: u32,
    },
    FetchDailies,
    FetchPuzzles,
    FetchCourse(Language),
    /// It follows the same message's `Store`, so that nothing is sent before it is saved.
    Live(Request),
    /// Applies the theme, the language and the sound's settings.
    Configure(Settings),
    Remember(HistoryEntry),
    Sound(Cue),
    /// The one sound that a hidden page makes: a live game has news for the player.
    Chime,
    Attend(Attention),
    Announce(Announcement),
    Focus(Focus),
    Export(Export),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Place,
    Step,
    Capture,
    Refusal,
    PhaseTwo,
    Win,
    Loss,
    Draw,
}

impl Cue {
    pub(crate) fn of(played: Move) -> Self {
        match (played.origin(), played.captured()) {
            (None, _) => Self::Place,
            (_, None) => Self::Step,
            _ => Self::Capture,
        }
    }
}

/// What a screen reader is told. Those without data are worded from the state, once it has been
/// drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    Move {
        before: Position,
        played: Move,
    },
    Objection(Objection),
    /// What the editor has put on a point.
    Point(Point, Option<Side>),
    TakenBack,
    Redone,
    MovementBegins,
    /// Where the player is and what is asked of them: all that the status line says.
    Status,
    Hint,
    /// What the computer's opponent says.
    Remark,
    /// The computer's download, or its trouble.
    Computer,
    /// How the review's work stands.
    Review,
    /// What the import found, or its problem.
    Import,
    /// The move on which the game turned.
    Turned,
    Promoted,
    MovesDeleted,
    GameDeleted,
    GameRestored,
    Notice,
    /// That saving has begun to fail, and why.
    NotSaved,
}

/// Where the player's attention should go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The top of a screen that has just opened.
    Screen,
    /// The board, with the keyboard's focus too, because a task has been set on it.
    Board,
    /// The board, only scrolled into view, because a control that may be far below it has changed
    /// it.
    BoardInView,
    /// What the import found, which on a small screen lies below its form.
    Finding,
    /// The player's place on the trail, scrolled into view.
    NextOpponent,
}

/// Text that leaves the page. For a picture, it is the position's FEN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    pub what: Copyable,
    pub text: String,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Clipboard,
    ShareSheet,
    File,
}
