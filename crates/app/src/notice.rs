//! What the page tells the player outside the status line. Each is a fact, and the view chooses
//! its words.

use baghchal_live::{LiveId, Problem};
use baghchal_records::{Error, TreeError};

use crate::context::Context;
use crate::effect::{Announcement, Way};
use crate::engines::Ticket;
use crate::games::GameId;
use crate::storage::backup::Restored;

/// How long a notice that only confirms something stays.
const BRIEF_MS: u32 = 4000;
/// Saved, with their number, once the player has dismissed the notice of unreadable items.
pub(crate) const TOLD_OF_UNREADABLE: &str = "unreadable ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(Error),
    /// A link's `lang` or `open` has a value that means nothing.
    UnknownLanguage,
    UnknownScreen,
    /// A record's moves were imported, but its variations and comments could not be.
    BadVariations(Error),
    /// A change to a study was refused.
    StudyLimit(TreeError),
    Copied(Copyable),
    NotExported(Copyable, Way),
    /// What came of importing a backup.
    Imported(Box<Restored>),
    /// The imported record is of a game that was here.
    GameWasHere,
    /// A link has other moves than the game with its id, and is kept beside it.
    OtherVersion,
    /// The finished game stays as it is, and play goes on in a copy.
    GoesOnInCopy,
    /// This unfinished game has given way to a new one, and is still here.
    GameKept(GameId),
    /// The position from the editor has been saved as a study.
    PositionKept,
    Erased,
    /// Nothing was erased, because a later release owns the saved data.
    DataIsNewer,
    /// No backup was made, for the same reason.
    NoBackupOfNewer,
    /// So many stored items cannot be read. They are kept.
    Unreadable(usize),
    /// This app on the home screen cannot see what the browser has stored.
    OwnStorage,
    /// Two tabs made different moves in one game or study, and both are kept.
    KeptBoth,
    /// Another tab has deleted the game or study that this one showed.
    DeletedElsewhere,
    /// The download of Master's data that the player asked for has failed.
    NotDownloaded,
    /// The file of a chosen theme or language could not be fetched.
    LookNotFetched,
    /// A link names a position that is not among the puzzles.
    UnknownPuzzle,
    /// A puzzle's link has an answer that does not fit its position.
    BadAnswer,
    /// A live game could not be opened.
    Live(Problem),
    /// A live game that is not on the screen has come to need the player.
    FriendWaits(LiveId),
    /// Such a game has ended.
    LiveEnded(LiveId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copyable {
    Link,
    Record,
    Backup,
    Picture,
    /// The HTML that puts a board into another site's page.
    Snippet,
    /// A table for a spreadsheet, with its file's name.
    Table(&'static str),
}

impl Notice {
    /// Whether it only confirms what the player has just done, and so goes by itself.
    fn is_brief(&self) -> bool {
        matches!(
            self,
            Self::Copied(_)
                | Self::Erased
                | Self::GameWasHere
                | Self::GoesOnInCopy
                | Self::PositionKept
        )
    }
}

impl Context {
    pub(crate) fn notify(&mut self, notice: Notice) {
        self.notice_wait = if notice.is_brief() { Some(self.wait(BRIEF_MS)) } else { None };
        self.notice = Some(notice);
        self.announce(Announcement::Notice);
    }

    pub(crate) fn wake(&mut self, ticket: Ticket) {
        if self.notice_wait == Some(ticket) {
            self.notice = None;
        }
    }

    pub(crate) fn dismiss_notice(&mut self) {
        if let Some(Notice::Unreadable(count)) = self.notice.take() {
            self.mark_done(&format!("{TOLD_OF_UNREADABLE}{count}"));
        }
    }

    /// The notice comes back at each visit until it is dismissed, so it need not displace another.
    pub(crate) fn tell_of_unreadable(&mut self) {
        let count = self.saved.unreadable().len();
        let is_told = self.saved.is_done(&format!("{TOLD_OF_UNREADABLE}{count}"));
        if count > 0 && !is_told && matches!(self.notice, None | Some(Notice::Unreadable(_))) {
            self.notify(Notice::Unreadable(count));
        }
    }

    /// A download and a share sheet show by themselves that they have worked.
    pub(crate) fn report_export(&mut self, what: Copyable, way: Way, worked: bool) {
        if !worked {
            self.notify(Notice::NotExported(what, way));
        } else if way == Way::Clipboard {
            self.notify(Notice::Copied(what));
        }
    }
}
