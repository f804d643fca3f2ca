//! The notices' words.

use baghchal_app::notice::{Copyable, Notice};

use super::errors::{read_error, tree_error};
use super::live;
use super::table::Text;

pub fn notice(notice: &Notice) -> String {
    let text = match notice {
        Notice::BadLink(error) => return Text::BadLink.with(&[&read_error(error)]),
        Notice::BadVariations(error) => return Text::BadVariations.with(&[&read_error(error)]),
        Notice::StudyLimit(error) => return Text::StudyLimit.with(&[&tree_error(*error)]),
        Notice::Copied(Copyable::Link) => Text::ShareLinkCopied,
        Notice::Copied(Copyable::Record | Copyable::Picture) => Text::ShareRecordCopied,
        Notice::Copied(Copyable::Backup) => Text::BackupCopied,
        Notice::NotCopied(Copyable::Picture) => Text::ShareNoPicture,
        Notice::NotCopied(_) => Text::ShareByHand,
        Notice::Imported { damaged: 0 } => Text::BackupImported,
        Notice::Imported { damaged } => {
            return format!("{} {}", Text::BackupImported, Text::BackupDamaged.count(damaged));
        }
        Notice::ImportNotSaved => Text::BackupNotSaved,
        Notice::Erased => Text::DataErased,
        Notice::CannotSave => Text::StorageFailed,
        Notice::DataIsNewer => Text::StorageNewer,
        Notice::DataDamaged => Text::StorageDamaged,
        Notice::ArchiveFull => Text::ArchiveFull,
        Notice::KeptBoth => Text::KeptBoth,
        Notice::DeletedElsewhere => Text::DeletedElsewhere,
        Notice::UnknownPuzzle => Text::PuzzleUnknown,
        Notice::Live(problem) => live::problem(*problem),
        Notice::FewerPuzzles => Text::PuzzlesFewer,
        Notice::FriendWaits => Text::LiveFriendWaits,
        Notice::NotDownloaded => Text::ComputerNoMaster,
    };
    text.to_string()
}
