//! The club's screens, beside its desk. The browser's history keeps them by name.

use baghchal_app::State;
use baghchal_app::screens::Screen;
use serde::{Deserialize, Serialize};

use crate::worksheet::Worksheet;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Projector,
    Paper(Paper),
    /// A member's view of the room whose link has this token.
    Room(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Paper {
    Worksheet(Worksheet),
    Rules,
    Board,
    Pairings,
    Standings,
}

impl Place {
    /// The place that is on the screen.
    pub fn shown(game: &State) -> Option<Self> {
        let Screen::Club(screen) = &game.screen else { return None };
        Self::named(&screen.place)
    }

    /// The place that is on the screen, or that Back leads to.
    pub(crate) fn nearest(game: &State) -> Option<Self> {
        Self::named(game.club_place()?)
    }

    pub(crate) fn name(&self) -> String {
        serde_json::json!(self).to_string()
    }

    fn named(name: &str) -> Option<Self> {
        serde_json::from_str(name).ok()
    }
}
