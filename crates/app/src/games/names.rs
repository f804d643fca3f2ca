//! How the engine's enums are spelt in saved data. The engine itself does not depend on serde.

use baghchal::{Outcome, Side};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
pub enum SideName {
    Goats,
    Tigers,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome", rename_all = "snake_case")]
pub enum OutcomeName {
    FiveCaptured,
    TigersTrapped,
    GoatsBlocked,
    Repetition,
    MoveLimit,
}
