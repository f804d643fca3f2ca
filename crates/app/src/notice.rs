//! What the page tells the player outside the status line. Each is a fact, and the view chooses its words.

use baghchal_live::Problem;
use baghchal_records::{ReadError, TreeError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(ReadError),
    /// A record's moves were imported, but its variations and comments could not be.
    BadVariations(ReadError),
    /// A change to a study was refused.
    StudyLimit(TreeError),
    Copied(Copyable),
    /// The browser would not copy it.
    NotCopied(Copyable),
    /// A backup was merged in, without this many damaged lines.
    Imported {
        damaged: usize,
    },
    /// A backup was merged in, but storage had no room for all of it.
    ImportNotSaved,
    Erased,
    /// Storage is blocked or full.
    CannotSave,
    /// A later release owns the saved data.
    DataIsNewer,
    DataDamaged,
    /// The archive will soon drop its oldest games.
    ArchiveFull,
    /// Two tabs made different moves in one game or study, and both are kept.
    KeptBoth,
    /// Another tab has deleted the game or study that this one showed.
    DeletedElsewhere,
    /// The download of Master's data that the player asked for has failed.
    NotDownloaded,
    /// A link names a position that is not among the puzzles.
    UnknownPuzzle,
    /// The puzzle that was asked for is not among those that are here offline.
    FewerPuzzles,
    /// A live game could not be opened.
    Live(Problem),
    /// A live game that is not on the screen has come to need the player.
    FriendWaits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copyable {
    Link,
    Record,
    Backup,
    Picture,
}

impl Notice {
    /// Whether it only confirms what the player has just done, and so goes by itself.
    pub(crate) fn is_brief(&self) -> bool {
        matches!(self, Self::Copied(_) | Self::Erased | Self::Imported { damaged: 0 })
    }
}
