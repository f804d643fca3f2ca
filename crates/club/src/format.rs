use serde::{Deserialize, Serialize};

use crate::Error;

/// Who plays whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// Players meet others with the same score. A bye scores as a pairing that was won.
    Swiss { rounds: usize },
    /// Everybody meets everybody. Sitting out a round scores nothing.
    RoundRobin,
    /// The winner of each pairing goes on. A level pairing gets one deciding game, and if that is
    /// drawn, its goats go on. Its sides are swapped after one game, and drawn by lot after two.
    Knockout,
}

/// How many games make a pairing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Games {
    One,
    /// With the sides swapped, because they are very unequal for beginners.
    #[default]
    Two,
}

/// A way to part players with equal points. More is better in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    /// The sum of the opponents' points. A bye counts as an opponent with the player's own points,
    /// and a missed round as nothing.
    Buchholz,
    /// The sum of each opponent's points times what was scored against them, with byes as above.
    SonnebornBerger,
    /// The points scored against the others who are still level, if all of them have met.
    DirectEncounter,
    /// The number of games won at the board.
    Wins,
}

impl Format {
    /// A round robin where that takes at most five rounds, and otherwise a Swiss.
    pub fn suggested(players: usize) -> Self {
        if round_robin_rounds(players) <= 5 { Self::RoundRobin } else { Self::swiss(players) }
    }

    /// A Swiss that is long enough to leave one leader, and of five rounds or more if it can be.
    pub fn swiss(players: usize) -> Self {
        Self::Swiss { rounds: knockout_rounds(players).max(5).min(round_robin_rounds(players)) }
    }

    /// How many rounds it takes. A round robin may take more when players are late or away.
    pub fn rounds(self, players: usize) -> usize {
        match self {
            Self::Swiss { rounds } => rounds,
            Self::RoundRobin => round_robin_rounds(players),
            Self::Knockout => knockout_rounds(players),
        }
    }

    /// Its tie-breaks, in order. A knockout ranks by the round reached alone.
    pub fn tie_breaks(self) -> &'static [TieBreak] {
        use TieBreak::{Buchholz, DirectEncounter, SonnebornBerger, Wins};
        match self {
            Self::Swiss { .. } => &[Buchholz, SonnebornBerger, DirectEncounter, Wins],
            Self::RoundRobin => &[DirectEncounter, SonnebornBerger, Wins],
            Self::Knockout => &[],
        }
    }

    pub(crate) fn check(self, players: usize, paired: usize) -> Result<(), Error> {
        let least = paired.max(1);
        let most = round_robin_rounds(players);
        match self {
            Self::Swiss { rounds } if rounds < least || rounds > most => {
                Err(Error::Rounds { least, most })
            }
            _ => Ok(()),
        }
    }
}

fn round_robin_rounds(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

fn knockout_rounds(players: usize) -> usize {
    players.next_power_of_two().ilog2() as usize
}
