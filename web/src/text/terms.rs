//! The terms of a game, in words.

use baghchal::{Level, Repetition, Side};
use baghchal_app::games::{Handicap, Mode, Terms};
use baghchal_live::Clock;

use super::opponents;
use super::table::{Text, number};

/// A mode's name, and what it means.
pub fn mode(mode: Mode) -> (Text, Option<Text>) {
    match mode {
        Mode::Computer => (Text::Computer, None),
        Mode::Here => (Text::ModeHere, Some(Text::ModeHereAbout)),
        Mode::Live => (Text::ModeLive, Some(Text::ModeLiveAbout)),
        Mode::ByLink => (Text::ModeLink, Some(Text::ModeLinkAbout)),
    }
}

/// Minutes for the game, and seconds added with each move.
pub fn clock(clock: Option<Clock>) -> String {
    let figures = |clock: Clock| {
        number(format_args!("{} + {}", clock.base_ms / 60_000, clock.increment_ms / 1000))
    };
    clock.map_or(Text::ClockNone.to_string(), figures)
}

pub fn repetition(rule: Repetition) -> Text {
    match rule {
        Repetition::Draw => Text::RepetitionDraw,
        Repetition::Strict => Text::RepetitionStrict,
        _ => Text::RepetitionForbid,
    }
}

pub fn about_repetition(rule: Repetition) -> String {
    match rule {
        Repetition::Draw => Text::RepetitionDrawAbout.to_string(),
        Repetition::Strict => {
            format!("{} {}", Text::RepetitionStrictAbout, Text::NotExactUnderRule)
        }
        _ => format!("{} {}", Text::RepetitionForbidAbout, Text::NotExactUnderRule),
    }
}

pub fn handicap(handicap: Handicap) -> String {
    let text = match (handicap.favours, handicap.steps) {
        (Side::Goats, 1) => Text::HandicapGoat,
        (Side::Goats, _) => Text::HandicapGoats,
        (Side::Tigers, 1) => Text::HandicapCapture,
        (Side::Tigers, _) => Text::HandicapCaptures,
    };
    text.count(handicap.steps)
}

/// What a handicap is worth, by the matches in `docs/engine.md`.
pub fn worth(handicap: Handicap) -> Text {
    match (handicap.favours, handicap.steps) {
        (Side::Goats, _) => Text::WorthGoats,
        (Side::Tigers, 1) => Text::WorthCapture,
        (Side::Tigers, _) => Text::WorthCaptures,
    }
}

/// What a player should know before one tap starts a game against the computer.
pub fn in_brief(terms: Terms) -> String {
    let mut facts = vec![opponents::role(terms.level)];
    if terms.level != Level::Master {
        facts.push(opponents::place(terms.level).to_string());
    }
    facts.extend(opponents::download(terms.level));
    facts.extend(Handicap::of(terms.start).map(handicap));
    if terms.clock.is_some() {
        facts.push(Text::ClockIs.with(&[&clock(terms.clock)]));
    }
    if terms.repetition != Repetition::Draw {
        facts.push(Text::RepetitionIs.with(&[&repetition(terms.repetition)]));
    }
    facts.join(" · ")
}
