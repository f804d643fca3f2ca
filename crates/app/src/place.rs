//! Where this tab is. The browser's history keeps it through a reload.

use baghchal::Move;
use serde::{Deserialize, Serialize};
use serde_with::{As, StringWithSeparator, formats::SpaceSeparator};

use crate::games::{GameId, Match};
use crate::study::Study;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Place {
    Home,
    Play {
        game: GameId,
        flipped: bool,
        /// The game itself while it has no moves, because it is not in storage yet.
        blank: Option<Box<Match>>,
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
    /// The FEN of the puzzle.
    Puzzles(Option<String>),
}

/// What the browser's history should hold for the page as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// How many times Back must be pressed to reach the bare home screen.
    pub depth: u32,
    /// To be handed back at the next load of this tab.
    pub place: String,
}
