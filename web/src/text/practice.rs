//! Words for endgame practice.

use baghchal_app::games::{PlayerResult, Trial};
use baghchal_app::screens::endgames::{Endgames, Search};
use baghchal_coach::endgames::{Aim, Difficulty};

use super::table::Text;

pub fn aim(aim: Aim) -> Text {
    match aim {
        Aim::Win => Text::EndgameWin,
        Aim::Hold => Text::EndgameHold,
    }
}

pub fn difficulty(difficulty: Difficulty) -> Text {
    match difficulty {
        Difficulty::Easy => Text::LevelEasy,
        Difficulty::Medium => Text::EndgameMedium,
        Difficulty::Hard => Text::LevelHard,
    }
}

pub fn of_endgames(screen: &Endgames) -> Text {
    match (screen.search, screen.kind.aim) {
        (Search::Working(_), _) => Text::EndgameSearching,
        (Search::Found(_), Aim::Win) => Text::EndgameWinTask,
        (Search::Found(_), Aim::Hold) => Text::EndgameHoldTask,
        (Search::NeedsData, _) => Text::EndgameNeedsData,
        (Search::Failed, _) => Text::EndgameFailed,
    }
}

pub fn task(trial: &Trial) -> Text {
    if trial.least == PlayerResult::Win { Text::TrialWin } else { Text::TrialHold }
}
