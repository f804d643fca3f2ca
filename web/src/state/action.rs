//! What goes into the reducer, and what comes out of it besides the new state.

use baghchal::Move;
use baghchal_records::Link;

use super::{Dialog, Entry, Screen, Settings, Setup, Shelf, Verdict};
use crate::{board::Refusal, computer};

#[derive(Clone)]
pub enum Action {
    Go(Screen),
    Show(Dialog),
    /// Closes the topmost thing: a question, a dialog or a screen.
    Back,
    /// Answers the question with yes.
    Confirm,

    /// Begins a game from the start position.
    Start(Setup),
    /// Begins the current game again.
    Restart,
    Open(Link),
    /// The address had this fragment.
    Follow(String),
    Resume(Shelf),
    /// Shows the game in the archive that has this id.
    Reopen(u64),

    Play(Move),
    Refuse(Refusal),
    /// The computer's move, for the game as it stood at `revision`.
    Answer {
        revision: u32,
        chosen: Move,
    },
    Hint {
        revision: u32,
        chosen: Move,
        words: String,
    },
    Computer(computer::Status),
    Undo,
    Resign,
    /// Lets Hard take over from Master.
    UseHard,
    /// Shows the position with this index.
    View(usize),

    Remark(String),
    Notify(String),
    Dismiss,

    Configure(Settings),
    Learnt(String),
    /// What a file held, and how many of its lines could not be read.
    Import {
        entries: Vec<Entry>,
        damaged: usize,
    },
    Erase,
    /// Another tab has saved this, or with `None`, erased everything.
    Sync(Option<Entry>),
    /// The page was hidden, or shown again.
    Hide(bool),
}

/// Something to be heard or announced.
#[derive(Clone, PartialEq)]
#[cfg_attr(test, derive(Debug))]
pub enum Event {
    Opened,
    Played { chosen: Move, began_movement: bool, ending: Option<Verdict> },
    Resigned(Verdict),
    Undone,
    Viewed,
    Refused(String),
    Said(String),
}
