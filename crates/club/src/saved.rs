use std::collections::BTreeSet;

use serde::Deserialize;

use crate::results::Results;
use crate::revised::Revised;
use crate::round::Schedule;
use crate::{Format, Games, MAX_PLAYERS, MIN_PLAYERS, Player, PlayerId, Tournament, name};

pub const VERSION: u32 = 1;
/// Two tabs may each add the last player, and a merge must keep both.
pub const MAX_STORED_PLAYERS: usize = 2 * MAX_PLAYERS;

/// Why a saved tournament cannot be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("the tournament was saved as version {0}, and this program reads version {VERSION}")]
    Version(u32),
    #[error("the tournament's list of players is damaged")]
    Players,
    #[error("the tournament's rounds are damaged")]
    Rounds,
    #[error("the tournament's results are damaged")]
    Results,
}

/// A [`Tournament`] as it is read.
#[derive(Deserialize)]
pub struct Unchecked {
    version: u32,
    seed: u32,
    format: Revised<Format>,
    games: Games,
    players: Vec<Player>,
    schedule: Revised<Schedule>,
    results: Results,
}

impl TryFrom<Unchecked> for Tournament {
    type Error = ReadError;

    fn try_from(saved: Unchecked) -> Result<Self, ReadError> {
        let Unchecked { version, seed, format, games, players, schedule, results } = saved;
        if version != VERSION {
            return Err(ReadError::Version(version));
        }
        let ids: Vec<PlayerId> = players.iter().map(Player::id).collect();
        if !(MIN_PLAYERS..=MAX_STORED_PLAYERS).contains(&ids.len())
            || !are_distinct_among(&ids, &ids)
            || players.iter().any(|player| name::checked(player.name()).is_err())
        {
            return Err(ReadError::Players);
        }
        if !is_sound(schedule.get(), *format.get(), &ids) {
            return Err(ReadError::Rounds);
        }
        let known: BTreeSet<&PlayerId> = ids.iter().collect();
        for game in results.ids() {
            let are_known = known.contains(&game.goats) && known.contains(&game.tigers);
            if game.round == 0 || game.goats == game.tigers || !are_known {
                return Err(ReadError::Results);
            }
        }
        Ok(Self { version, seed, format, games, players, schedule, results })
    }
}

fn is_sound(schedule: &Schedule, format: Format, ids: &[PlayerId]) -> bool {
    let Schedule { seeds, draws } = schedule;
    let fits_format = match format {
        Format::Swiss { .. } => {
            seeds.is_empty() && format.check(ids.len(), 0).is_ok() && draws.len() <= ids.len()
        }
        Format::RoundRobin => seeds.is_empty(),
        Format::Knockout => {
            are_distinct_among(seeds, ids)
                && draws.len() <= format.rounds(seeds.len())
                && draws.iter().all(|draw| draw.pairs.is_empty())
        }
    };
    fits_format
        && draws.iter().all(|draw| {
            are_distinct_among(&draw.present, ids)
                && are_distinct_among(draw.pairs.as_flattened(), &draw.present)
        })
}

fn are_distinct_among(some: &[PlayerId], all: &[PlayerId]) -> bool {
    let mut unused: BTreeSet<&PlayerId> = all.iter().collect();
    some.iter().all(|id| unused.remove(id))
}
