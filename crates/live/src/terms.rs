use baghchal::{Position, Repetition, Side};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::limits::{BASE_MS, MAX_INCREMENT_MS};
use crate::report::Problem;

/// What the host chooses.
///
/// The names of the fields are part of the protocol, and of every saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Terms {
    /// In the first round. A rematch swaps the sides if the start is the usual one.
    pub host_is_goats: bool,
    #[serde(with = "As::<DisplayFromStr>")]
    pub repetition: Repetition,
    pub clock: Option<Clock>,
    /// Where every round begins. Either side may be to move, but the game must not be over.
    #[serde(default = "usual_start", with = "As::<DisplayFromStr>")]
    pub start: Position,
}

/// How an event writes its terms. It leaves the usual start out, as the versions before 3 do.
/// Requests and reports cannot, since postcard's format has no names by which to miss a field.
#[derive(Serialize)]
#[serde(remote = "Terms")]
pub(crate) struct TermsInEvent {
    host_is_goats: bool,
    #[serde(with = "As::<DisplayFromStr>")]
    repetition: Repetition,
    clock: Option<Clock>,
    #[serde(skip_serializing_if = "is_usual_start", with = "As::<DisplayFromStr>")]
    start: Position,
}

/// Each side's time. It runs once both sides have made their first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Clock {
    pub base_ms: u32,
    pub increment_ms: u32,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            host_is_goats: true,
            repetition: Repetition::default(),
            clock: None,
            start: usual_start(),
        }
    }
}

impl Terms {
    pub fn host_side(&self) -> Side {
        if self.host_is_goats { Side::Goats } else { Side::Tigers }
    }

    /// Whether a game can be played on these terms.
    pub fn check(&self) -> Result<(), Problem> {
        if self.clock.is_some_and(|clock| !clock.is_within_limits()) {
            Err(Problem::ClockOutOfRange)
        } else if self.start.outcome().is_some() {
            Err(Problem::StartIsOver)
        } else {
            Ok(())
        }
    }

    /// Whether a page that reads only version 2 of the events knows these terms.
    pub(crate) fn fit_version_2(&self) -> bool {
        is_usual_start(&self.start)
            && matches!(self.repetition, Repetition::Draw | Repetition::Forbid)
    }
}

impl Clock {
    fn is_within_limits(self) -> bool {
        BASE_MS.contains(&self.base_ms) && self.increment_ms <= MAX_INCREMENT_MS
    }
}

const fn usual_start() -> Position {
    Position::START
}

fn is_usual_start(start: &Position) -> bool {
    *start == usual_start()
}
