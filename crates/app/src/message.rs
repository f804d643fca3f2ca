//! All that can happen to the application.

use baghchal_live::Reply;

use crate::board::Input;
use crate::dialogs::{games, import, play_on};
use crate::effect::{Export, Way};
use crate::engines::{Role, Signal, Ticket};
use crate::games::Seats;
use crate::notice::Copyable;
use crate::route::{Question, Route};
use crate::screens::{analysis, course, editor, lesson, live, play, puzzles, solving};
use crate::settings::Setting;
use crate::step::Step;
use crate::storage::{Report, Snapshot};
use crate::syllabus;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Go(Route),
    /// Starts a game from the start position.
    Start(Seats),
    /// The browser's Back button, which closes the topmost thing: a question, a dialog or a screen.
    Back,
    /// Each of these closes only its own kind of thing, so that sending it twice closes nothing more.
    Leave,
    CloseDialog,
    Decline,
    Ask(Question),
    /// Answers the question with yes.
    Confirm,
    DismissNotice,
    DismissBackupOffer,
    /// Downloads Master's data, for exact hints and reviews.
    StartDownload,
    CancelDownload,
    Set(Setting),
    /// Has the opponent be the next on the ladder, in place of a chosen level.
    FollowLadder,
    Export(Export),
    ExportBackup(Way),
    Board(Input),
    /// Goes to another position of the game or study on the board.
    Step(Step),
    Shortcut(Shortcut),

    /// A screen's own message. Any other screen ignores it.
    Play(play::Message),
    Live(live::Message),
    Lesson(lesson::Message),
    Puzzles(puzzles::Message),
    Course(course::Message),
    /// For the puzzle or the exercise on the board.
    Solving(solving::Message),
    Analysis(analysis::Message),
    Editor(editor::Message),
    PlayOn(play_on::Message),
    Games(games::Message),
    Import(import::Message),

    /// The address had this fragment.
    LinkOpened(String),
    PageHidden,
    /// The page is in view again, and may have missed what other tabs stored.
    PageShown(Snapshot),
    /// Other tabs have written to these names, which now hold these values.
    StorageChanged(Vec<(String, Option<String>)>),
    Stored(Report),
    /// Whether the browser has promised to keep the storage.
    StorageKept(bool),
    Worker(Role, Signal),
    /// What the live module says.
    Relayed(Reply),
    Woke(Ticket),
    /// A file, if it could be fetched.
    DailiesFetched(Option<String>),
    PuzzlesFetched(Option<String>),
    CourseFetched(Option<syllabus::Files>),
    /// The player's midnight has passed, which changes the puzzle of the day and what is due.
    NewDay,
    Copied {
        what: Copyable,
        worked: bool,
    },
}

/// A key that works wherever the focus is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Undo,
    Redo,
    Hint,
    Step(Step),
}
