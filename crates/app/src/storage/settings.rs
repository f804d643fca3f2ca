//! The player's choices.

use baghchal::{Level, Position, Repetition, Side};
use baghchal_live::Clock;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::games::SideName;

pub const SIDES: [Side; 2] = [Side::Goats, Side::Tigers];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The player's side in the next game against the computer.
    pub side: Side,
    /// Without one, the opponent is the next on the ladder.
    pub level: Option<Level>,
    pub repetition: Repetition,
    pub clock: Option<Clock>,
    pub effects: bool,
    pub music: bool,
    /// Silences both effects and music, and leaves their switches as they are.
    pub muted: bool,
    /// From 0 to 100.
    pub volume: u8,
    pub theme: Theme,
    pub language: Language,
    /// The language that a link has asked for. It comes before any other until the visit ends.
    pub visit_language: Option<Language>,
    /// Where games against the computer start. A handicap lasts until the visit ends.
    pub visit_start: Position,
    /// Whether the analysis board shows what it knows.
    pub values: bool,
    /// Whether the goats' moves that would lose a goat at once are marked. It is an aid.
    pub danger: bool,
    /// Whether a move waits for a second tap.
    pub confirm: bool,
    /// Whether the computer's opponents speak.
    pub talk: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            side: Side::Goats,
            level: None,
            repetition: Repetition::Draw,
            clock: None,
            effects: true,
            music: false,
            muted: false,
            volume: 70,
            theme: Theme::Brass,
            language: Language::English,
            visit_language: None,
            visit_start: Position::START,
            values: true,
            danger: false,
            confirm: false,
            talk: true,
        }
    }
}

impl Settings {
    /// Whether these give an aid to whoever plays `side`.
    pub fn aid(self, side: Side) -> bool {
        self.danger && side == Side::Goats
    }

    pub fn with(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Side(side) => self.side = side,
            Setting::Level(level) => self.level = Some(level),
            Setting::Repetition(rule) => self.repetition = rule,
            Setting::Clock(clock) => self.clock = clock,
            Setting::Effects(on) => self.effects = on,
            Setting::Music(on) => self.music = on,
            Setting::Muted(on) => self.muted = on,
            Setting::Volume(volume) => self.volume = volume.min(100),
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(language) => self.language = language,
            Setting::Values(on) => self.values = on,
            Setting::Danger(on) => self.danger = on,
            Setting::Confirm(on) => self.confirm = on,
            Setting::Talk(on) => self.talk = on,
        }
        self
    }
}

/// One choice. Each is saved by itself, so what was never chosen goes on following the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setting {
    Side(#[serde(with = "SideName")] Side),
    Level(#[serde(with = "As::<DisplayFromStr>")] Level),
    Repetition(#[serde(with = "As::<DisplayFromStr>")] Repetition),
    Clock(Option<Clock>),
    Effects(bool),
    Music(bool),
    Muted(bool),
    Volume(u8),
    Theme(Theme),
    Language(Language),
    Values(bool),
    Danger(bool),
    Confirm(bool),
    Talk(bool),
}

impl Setting {
    pub fn name(self) -> &'static str {
        match self {
            Self::Side(_) => "side",
            Self::Level(_) => "level",
            Self::Repetition(_) => "repetition",
            Self::Clock(_) => "clock",
            Self::Effects(_) => "effects",
            Self::Music(_) => "music",
            Self::Muted(_) => "muted",
            Self::Volume(_) => "volume",
            Self::Theme(_) => "theme",
            Self::Language(_) => "language",
            Self::Values(_) => "values",
            Self::Danger(_) => "danger",
            Self::Confirm(_) => "confirm",
            Self::Talk(_) => "talk",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Brass,
    Stone,
    Paper,
    Contrast,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Brass, Self::Stone, Self::Paper, Self::Contrast];

    /// The name in the style sheets.
    pub fn name(self) -> &'static str {
        match self {
            Self::Brass => "brass",
            Self::Stone => "stone",
            Self::Paper => "paper",
            Self::Contrast => "contrast",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ne")]
    Nepali,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Nepali];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Nepali => "ne",
        }
    }

    /// The language of a tag such as `ne-NP`, if the game speaks it.
    pub fn of(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }
}
