//! The notices' words.

use baghchal_app::notice::{Copyable, Notice};

use super::errors::read_error;
use super::table::Text;

pub fn notice(notice: &Notice) -> String {
    let text = match notice {
        Notice::BadLink(error) => return Text::BadLink.with(&[&read_error(error)]),
        Notice::Copied(Copyable::Link) => Text::ShareLinkCopied,
        Notice::Copied(Copyable::Record) => Text::ShareRecordCopied,
        Notice::Copied(Copyable::Backup) => Text::BackupCopied,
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
        Notice::NotDownloaded => Text::ComputerNoMaster,
    };
    text.to_string()
}
