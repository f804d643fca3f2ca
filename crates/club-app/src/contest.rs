//! A tournament as the club keeps it, and as its screens show it.

use std::rc::Rc;

use baghchal_app::club::ClubItem;
use baghchal_club::{Game, Outcome, Pairing, Player, PlayerId, Revised, Round, Standing};
use baghchal_club::{Tournament, name};
use serde::{Deserialize, Serialize};

use crate::shelf::Document;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedTournament {
    /// In milliseconds since 1970.
    pub started_at: u64,
    /// It has made way for another, and is listed among the earlier ones.
    pub(crate) is_put_away: Revised<bool>,
    pub tournament: Tournament,
}

impl Document for SavedTournament {
    const KIND: &str = ClubItem::TOURNAMENT;

    fn id(&self) -> String {
        format!("{}{}", Self::KIND, self.tournament.seed())
    }

    fn merge(&mut self, other: &Self) -> bool {
        if self.tournament.merge(&other.tournament).is_err() {
            return false;
        }
        self.is_put_away.merge(&other.is_put_away);
        true
    }
}

/// The tournament under way, with what follows from it worked out once.
#[derive(PartialEq)]
pub struct Contest {
    pub saved: Rc<SavedTournament>,
    pub rounds: Vec<Round>,
    pub standings: Vec<Standing>,
    /// Once it is finished.
    pub podium: Option<Vec<Standing>>,
}

impl Contest {
    pub(crate) fn of(saved: Rc<SavedTournament>) -> Self {
        let tournament = &saved.tournament;
        Self {
            rounds: tournament.rounds(),
            standings: tournament.standings(),
            podium: tournament.podium(),
            saved,
        }
    }

    pub fn tournament(&self) -> &Tournament {
        &self.saved.tournament
    }

    pub fn name(&self, id: PlayerId) -> &str {
        self.tournament().player(id).map_or("", Player::name)
    }

    pub fn player_called(&self, wanted: &str) -> Option<&Player> {
        let key = name::key(wanted);
        self.tournament().players().iter().find(|player| name::key(player.name()) == key)
    }

    /// Whether every game that has been paired has a result.
    pub fn is_between_rounds(&self) -> bool {
        self.rounds.iter().all(Round::is_complete)
    }

    /// How many rounds there will be, as far as can be told now.
    pub fn length(&self) -> usize {
        let planned = self.tournament().planned_rounds();
        let is_more_to_come = self.podium.is_none() && self.is_between_rounds();
        planned.max(self.rounds.len() + usize::from(is_more_to_come))
    }
}

/// The points of a pairing's two players so far, or `None` before its first result.
pub fn score(pairing: &Pairing) -> Option<[f64; 2]> {
    let mut score = None;
    for Game { id, outcome, .. } in &pairing.games {
        let Some(outcome) = outcome else { continue };
        let [first, second] = score.get_or_insert([0.0, 0.0]);
        let goats = match outcome {
            Outcome::GoatsWin => 1.0,
            Outcome::TigersWin => 0.0,
            // A drawn deciding game goes to its goats.
            Outcome::Draw if id.is_decider => 1.0,
            Outcome::Draw => 0.5,
        };
        let points = if id.goats == pairing.players[0] { goats } else { 1.0 - goats };
        *first += points;
        *second += 1.0 - points;
    }
    score
}
