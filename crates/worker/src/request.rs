use std::fmt;

use baghchal::{Game, Level, Position};
use baghchal_coach::Question;
use baghchal_coach::endgames::EndgameKind;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::game_json;

/// What the page asks of the worker. It displays as the text of its message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    /// Asks for a move.
    Search {
        #[serde(with = "As::<DisplayFromStr>")]
        level: Level,
        seed: u32,
        limit: Limit,
        #[serde(with = "game_json")]
        game: Game,
    },
    /// Asks where a game was won and lost.
    Review(#[serde(with = "game_json")] Game),
    /// Asks what a move achieves or allows.
    Explain(Question),
    /// Asks for a little more work on a position's moves. Only Master's worker does it.
    Analyse(#[serde(with = "As::<DisplayFromStr>")] Position),
    /// Asks for a position to practise on. Only Master's worker does it.
    Endgame { kind: EndgameKind, seed: u32 },
}

/// When a search stops. Play uses the level's own limits; tests and benchmarks use the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Limit {
    Own,
    Depth(u32),
    Nodes(u32),
}

impl Request {
    pub fn parse(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
