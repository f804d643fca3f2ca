//! All that can happen to the application.

use baghchal_live::Reply;

use crate::board::{Input, Step};
use crate::club;
use crate::dialogs::{games, import, new_game};
use crate::effect::{Export, Way};
use crate::engines::{Role, Signal, Ticket};
use crate::games::Seats;
use crate::learning::Download;
use crate::navigation::{Question, Route};
use crate::notice::Copyable;
use crate::screens;
use crate::storage::settings::Setting;
use crate::storage::{Contents, Report};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Go(Route),
    /// Starts a game between these players, on the usual terms.
    Start(Seats),
    /// The browser's Back button, which closes the topmost thing: a question, a dialog or a screen.
    Back,
    /// Each of these closes only its own kind of thing, so that sending it twice closes no more.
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
    Export(Export),
    ExportBackup(Way),
    Board(Input),
    /// Goes to another position of the game or study on the board.
    Step(Step),
    TurnBoard,
    Shortcut(Shortcut),

    /// A screen's own message. Each of those converts into this with `into`.
    Screen(screens::Message),
    NewGame(new_game::Message),
    Games(games::Message),
    Import(import::Message),
    Club(club::Message),

    /// The address had this fragment.
    LinkOpened(String),
    PageHidden,
    /// The page is in view again, and may have missed what other tabs stored.
    PageShown(Contents),
    /// Other tabs have written to these names, which now hold these values.
    StorageChanged(Vec<(String, Option<String>)>),
    Stored(Report),
    /// Whether the browser has promised to keep the storage.
    StorageKept(bool),
    Worker(Role, Signal),
    /// What the live module says.
    Relayed(Reply),
    Woke(Ticket),
    Fetched(Download),
    /// Whether the file of a chosen theme or language has arrived. If so, the page now shows it.
    LookFetched(bool),
    /// The player's midnight has passed, which changes the puzzle of the day and what is due.
    NewDay,
    /// What came of an export. Nothing comes if the player closes the share sheet.
    Exported {
        what: Copyable,
        way: Way,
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
