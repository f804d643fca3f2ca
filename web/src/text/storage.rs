//! What is said of saved data: that it is not saved, and what came of importing a backup.

use baghchal_app::context::Unsaved;
use baghchal_app::storage::backup::{Damage, Error, Restored, Tally};

use super::table::Text;

pub fn unsaved(cause: Unsaved) -> Text {
    match cause {
        Unsaved::NoRoom => Text::StorageFull,
        Unsaved::DataIsNewer => Text::StorageNewer,
    }
}

pub fn unreadable(count: usize) -> String {
    counted(count, Text::UnreadableOne, Text::UnreadableMany)
}

pub fn refused_backup(error: Error) -> String {
    let cause = match error {
        Error::Newer => return Text::BackupNewer.to_string(),
        Error::Empty => Text::BackupEmpty.to_string(),
        Error::NoHeading => Text::BackupNoHeading.to_string(),
        Error::Damaged(harm) => damage(harm).join(" "),
    };
    format!("{} {cause}", Text::BackupNothing)
}

/// What is wrong comes first, so that a partial import never reads as a success.
pub fn restored(restored: &Restored, is_saved: bool) -> String {
    let mut sentences = damage(restored.damage);
    if !is_saved {
        sentences.push(Text::BackupNotSaved.to_string());
        return sentences.join(" ");
    }
    let Restored { ratings, progress, settings, unreadable, .. } = *restored;
    let mut added = Things::of(restored, |tally| tally.added);
    added.name(ratings.has_news(), Text::BackupRatings);
    added.name(progress.has_news(), Text::BackupProgress);
    added.name(settings.has_news(), Text::BackupSettings);
    let updated = Things::of(restored, |tally| tally.updated);
    let known = Things::of(restored, |tally| tally.known);

    if added.names.is_empty() && updated.names.is_empty() {
        sentences.push(Text::BackupNothing.to_string());
    }
    sentences.extend(added.sentence(Text::BackupAddedOne, Text::BackupAddedMany));
    sentences.extend(updated.sentence(Text::BackupUpdatedOne, Text::BackupUpdatedMany));
    sentences.extend(known.sentence(Text::BackupKnownOne, Text::BackupKnownMany));
    let unread = unreadable.added + unreadable.known;
    if unread > 0 {
        sentences.push(counted(unread, Text::BackupUnreadableOne, Text::BackupUnreadableMany));
    }
    sentences.join(" ")
}

fn damage(damage: Damage) -> Vec<String> {
    let mut sentences = Vec::new();
    if damage.is_cut_short {
        sentences.push(Text::BackupCutShort.to_string());
    }
    if damage.broken > 0 {
        sentences.push(counted(damage.broken, Text::BackupBrokenOne, Text::BackupBrokenMany));
    }
    sentences
}

fn counted(count: usize, one: Text, many: Text) -> String {
    if count == 1 { one.count(count) } else { many.count(count) }
}

/// The subject of a sentence, such as "12 games, 2 studies and your ratings".
#[derive(Default)]
struct Things {
    names: Vec<String>,
    is_plural: bool,
}

impl Things {
    fn of(restored: &Restored, count: fn(Tally) -> usize) -> Self {
        let mut things = Self::default();
        for (tally, one, many) in [
            (restored.games, Text::CountGame, Text::CountGames),
            (restored.studies, Text::CountStudy, Text::CountStudies),
            (restored.live_games, Text::CountLiveGame, Text::CountLiveGames),
            (restored.tournaments, Text::CountTournament, Text::CountTournaments),
        ] {
            let count = count(tally);
            if count > 0 {
                things.names.push(counted(count, one, many));
                things.is_plural |= count > 1;
            }
        }
        things
    }

    /// Adds something that is not counted. Each such name is a plural.
    fn name(&mut self, is_there: bool, name: Text) {
        if is_there {
            self.names.push(name.to_string());
            self.is_plural = true;
        }
    }

    fn sentence(&self, one: Text, many: Text) -> Option<String> {
        let (last, others) = self.names.split_last()?;
        let mut subject = last.clone();
        if !others.is_empty() {
            subject = Text::ListAnd.with(&[&others.join(", "), last]);
        }
        if let Some(first) = subject.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        let text = if self.is_plural || !others.is_empty() { many } else { one };
        Some(text.with(&[&subject]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(added: usize, updated: usize, known: usize) -> Tally {
        Tally { added, updated, known }
    }

    #[test]
    fn an_import_is_counted_and_is_never_called_a_success_that_it_was_not() {
        let none = Restored::default();
        let much = Restored {
            games: tally(12, 1, 3),
            studies: tally(2, 0, 0),
            ratings: tally(5, 0, 0),
            ..none
        };
        let cut = Damage { is_cut_short: true, broken: 0 };
        for (result, words) in [
            (
                much,
                "12 games, 2 studies and your ratings were added. 1 game was brought up to date. \
                 3 games were here already.",
            ),
            (
                Restored { games: tally(0, 0, 1), ..none },
                "Nothing was added. 1 game was here already.",
            ),
            (Restored { settings: tally(0, 1, 0), ..none }, "Your settings were added."),
            (
                Restored { games: tally(1, 0, 0), damage: cut, ..none },
                "The backup was cut short, so some of it is missing. 1 game was added.",
            ),
        ] {
            assert_eq!(restored(&result, true), words);
        }
        assert!(!restored(&much, false).contains("added"));
    }
}
