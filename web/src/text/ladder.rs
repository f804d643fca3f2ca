//! The ladder's opponents, and the player's rating.

use baghchal::Level;
use baghchal_app::learning::Rating;

use super::table::{Text, number};

/// The opponents are places on a climb through Nepal, each higher than the last.
const PLACES: [(Text, Text); 10] = [
    (Text::Rung1, Text::AboutRung1),
    (Text::Rung2, Text::AboutRung2),
    (Text::Rung3, Text::AboutRung3),
    (Text::Rung4, Text::AboutRung4),
    (Text::Rung5, Text::AboutRung5),
    (Text::Rung6, Text::AboutRung6),
    (Text::Rung7, Text::AboutRung7),
    (Text::Rung8, Text::AboutRung8),
    (Text::Rung9, Text::AboutRung9),
    (Text::Rung10, Text::AboutRung10),
];

/// The four levels go by their own names.
pub fn name(rung: Level) -> Text {
    match rung {
        Level::Easy => Text::LevelEasy,
        Level::Normal => Text::LevelNormal,
        Level::Hard => Text::LevelHard,
        Level::Master => Text::LevelMaster,
        _ => place(rung),
    }
}

pub fn place(rung: Level) -> Text {
    PLACES[usize::from(rung.number() - 1)].0
}

/// How it plays. Master's has a place for the size of its download.
pub fn about(rung: Level) -> Text {
    PLACES[usize::from(rung.number() - 1)].1
}

pub fn step(rung: Level) -> String {
    Text::LadderStep.with(&[&number(rung.number()), &number(Level::ALL.len())])
}

pub fn wins(count: usize) -> Option<String> {
    match count {
        0 => None,
        1 => Some(Text::OneWin.count(count)),
        _ => Some(Text::Wins.count(count)),
    }
}

/// A rating with what its latest result has changed: "812 (+24)".
pub fn changed(rating: &Rating) -> String {
    let sign = if rating.change() < 0 { '−' } else { '+' };
    number(format_args!("{} ({sign}{})", rating.value(), rating.change().unsigned_abs()))
}
