//! What it takes to come back to a screen. The browser's history keeps it through a reload.

use std::mem::discriminant;

use baghchal::Move;
use baghchal_coach::endgames::EndgameKind;
use baghchal_live::LiveId;
use serde::{Deserialize, Serialize};
use serde_with::{As, StringWithSeparator, formats::SpaceSeparator};

use crate::games::{GameId, Match, Terms};
use crate::studies::Study;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Snapshot {
    Home,
    Play {
        game: GameId,
        /// The game itself while the player has not moved, because it is not in storage yet.
        blank: Option<Box<Match>>,
        chosen_terms: Option<Terms>,
    },
    Analysis {
        id: GameId,
        /// The moves that lead to the position shown.
        #[serde(with = "As::<StringWithSeparator<SpaceSeparator, Move>>")]
        moves: Vec<Move>,
        is_summary: bool,
        /// The study itself while it is unchanged, because it is not in storage yet.
        blank: Option<Study>,
    },
    /// The FEN of the pieces.
    Editor(String),
    Lesson(usize),
    Puzzles {
        fen: Option<String>,
        theme: Option<String>,
        /// Whether the puzzle of the day was still being waited for.
        #[serde(default)]
        is_daily: bool,
        /// As its link gave it.
        answer: Option<String>,
    },
    /// The id of the exercise.
    Course(String),
    Club(String),
    Learn,
    Trail,
    Opening(String),
    Insights,
    Endgames(EndgameKind),
    Live {
        id: Option<LiveId>,
        /// The way into a game that is not saved.
        link: Option<String>,
    },
}

impl Snapshot {
    /// Whether Back leads from `later` to this place. The analysis board and the editor open over
    /// each other too, and a game or a plan that is reached from the analysis board opens over it.
    pub(crate) fn stays_behind(&self, later: &Self) -> bool {
        match (self, later) {
            (Self::Analysis { id, .. }, Self::Play { game, .. }) => return id != game,
            (Self::Analysis { .. }, Self::Opening(_)) => return true,
            _ => {}
        }
        let layer = |snapshot: &Self| match snapshot {
            Self::Home => 0,
            Self::Learn | Self::Trail | Self::Club(_) => 1,
            Self::Insights | Self::Endgames(_) => 2,
            Self::Course(_) => 3,
            Self::Play { .. }
            | Self::Opening(_)
            | Self::Lesson(_)
            | Self::Puzzles { .. }
            | Self::Live { .. } => 4,
            Self::Analysis { .. } | Self::Editor(_) => 5,
        };
        let is_over_any = matches!(later, Self::Analysis { .. } | Self::Editor(_))
            && discriminant(self) != discriminant(later);
        layer(self) > 0 && (layer(self) < layer(later) || is_over_any)
    }
}

/// What the browser's history should hold for the page as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HistoryEntry {
    /// How many times Back must be pressed to reach the bare home screen.
    pub depth: u32,
    /// To be handed back at the next load of this tab.
    pub place: String,
}
