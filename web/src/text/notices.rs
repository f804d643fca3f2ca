//! The notices' words.

use baghchal_app::context::Context;
use baghchal_app::effect::Way;
use baghchal_app::notice::{Copyable, Notice};

use super::errors::{read_error, tree_error};
use super::table::Text;
use super::{live, storage};

pub fn notice(notice: &Notice, context: &Context) -> String {
    let text = match notice {
        Notice::BadLink(error) => return Text::BadLink.with(&[&read_error(error)]),
        Notice::BadVariations(error) => return Text::BadVariations.with(&[&read_error(error)]),
        Notice::StudyLimit(error) => return Text::StudyLimit.with(&[&tree_error(*error)]),
        Notice::Imported(restored) => {
            return storage::restored(restored, context.unsaved.is_none());
        }
        Notice::Unreadable(count) => return storage::unreadable(*count),
        Notice::UnknownLanguage => return Text::BadLink.with(&[&Text::ErrorLanguage]),
        Notice::UnknownScreen => return Text::BadLink.with(&[&Text::ErrorScreen]),
        Notice::BadAnswer => return Text::BadLink.with(&[&Text::ErrorAnswer]),
        Notice::GameKept(_) => Text::GameKept,
        Notice::Copied(Copyable::Link) => Text::ShareLinkCopied,
        Notice::Copied(Copyable::Record | Copyable::Picture | Copyable::Table(_)) => {
            Text::ShareRecordCopied
        }
        Notice::Copied(Copyable::Snippet) => Text::ShareSnippetCopied,
        Notice::Copied(Copyable::Backup) => Text::BackupCopied,
        Notice::NotExported(_, Way::ShareSheet) => Text::ShareNotSent,
        Notice::NotExported(Copyable::Picture, _) => Text::ShareNoPicture,
        Notice::NotExported(_, Way::Clipboard) => Text::ShareByHand,
        Notice::NotExported(_, Way::File) => Text::ShareNotDownloaded,
        Notice::GameWasHere => Text::GameWasHere,
        Notice::OtherVersion => Text::OtherVersion,
        Notice::GoesOnInCopy => Text::GoesOnInCopy,
        Notice::PositionKept if context.unsaved.is_some() => Text::PositionNotSaved,
        Notice::PositionKept => Text::PositionKept,
        Notice::Erased => Text::DataErased,
        Notice::DataIsNewer => Text::NotErasedNewer,
        Notice::NoBackupOfNewer => Text::NoBackupNewer,
        Notice::OwnStorage => Text::OwnStorage,
        Notice::LookNotFetched => Text::LookNotFetched,
        Notice::KeptBoth => Text::KeptBoth,
        Notice::DeletedElsewhere => Text::DeletedElsewhere,
        Notice::UnknownPuzzle => Text::PuzzleUnknown,
        Notice::Live(problem) => live::problem(*problem),
        Notice::FriendWaits(_) => Text::LiveFriendWaits,
        Notice::LiveEnded(_) => Text::LiveEnded,
        Notice::NotDownloaded => Text::ComputerNoMaster,
    };
    text.to_string()
}
